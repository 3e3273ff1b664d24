package org.pcipg.internal.calling.templates;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.pcipg.internal.base.io.Columns;
import org.pcipg.internal.base.io.Decimals;
import org.pcipg.internal.base.io.InputFile;
import org.pcipg.internal.base.io.Row;
import org.pcipg.internal.base.io.Table;
import org.pcipg.io.InputException;
import org.pcipg.network.Names;

/**
 * Reads a table of hits or orthologues. One column has the network's proteins and another the templates' subunits, singly
 * or in lists. A row that joins two of the network's proteins says that they are paralogues.
 */
public final class HitTable {
    private static final int MOST_HITS = 20_000_000;

    /** The tabular output of BLAST+, DIAMOND and MMseqs2 has no header, and ends with the E-value and the bit score. */
    private static final int BLAST_WIDTH = 12;

    private static final String SCORE = ".*bits?(score)?|score";
    private static final String E_VALUE = "e|e?val(ue)?|expect";
    private static final Pattern BETWEEN_NAMES = Pattern.compile("[,;\\s]+");

    private final Table table;
    private final Columns columns;
    private final Names names;
    private final Catalogue catalogue;
    private final Homology found = new Homology(new ArrayList<>(), new ArrayList<>());

    private HitTable(Table table, Names names, Catalogue catalogue) {
        this.table = table;
        this.names = names;
        this.catalogue = catalogue;
        columns = table.headings()
                .filter(headings -> headings.has(SCORE))
                .findFirst()
                .orElseGet(() -> table.columns(headings -> headings.has("qseqid|query.*|orthogroup")));
    }

    public static Homology read(InputFile file, Names names, Catalogue catalogue) throws IOException {
        Homology found = new HitTable(new Table(file), names, catalogue).read();
        if (found.onSubunits().isEmpty()) {
            throw file.error("no row joins a protein of the network, such as "
                    + InputException.quote(names.get(names.size() / 2)) + ", to a subunit of a template, such as "
                    + InputException.quote(catalogue.subunits().get(0)));
        }
        return found;
    }

    private Homology read() {
        int own = fullestOf(names::find, -1);
        int theirs = fullestOf(catalogue::find, own);
        boolean blast = !columns.hasHeader() && columns.width() == BLAST_WIDTH;
        boolean third = !columns.hasHeader()
                && columns.width() == 3
                && columns.content(2).isNumeric()
                && columns.content(2) != Columns.Content.FRACTIONS;
        int score = blast ? BLAST_WIDTH - 1 : third ? 2 : columns.first(SCORE);
        int eValue = blast ? BLAST_WIDTH - 2 : columns.first(E_VALUE);
        table.rows()
                .filter(row -> columns.isData(row) && !Row.isMissing(row.cell(theirs)))
                .forEach(row -> {
                    if (eValue < 0 || number(row, eValue) <= Homology.HIGHEST_E_VALUE) {
                        add(row, own, theirs, score < 0 ? 1 : (float) number(row, score));
                    }
                });
        return found;
    }

    private void add(Row row, int own, int theirs, float score) {
        for (int protein : namesIn(row.cell(own), own)
                .mapToInt(names::find)
                .filter(p -> p >= 0 && score > 0)
                .toArray()) {
            namesIn(row.cell(theirs), theirs).forEach(name -> {
                if (catalogue.find(name) >= 0) {
                    found.onSubunits().add(new Hit(protein, catalogue.find(name), score));
                } else if (names.find(name) >= 0) {
                    found.onParalogues().add(new Hit(protein, names.find(name), score));
                }
            });
            if (found.onSubunits().size() + found.onParalogues().size() > MOST_HITS) {
                throw table.error(row, "a table may have at most " + MOST_HITS + " hits");
            }
        }
    }

    private double number(Row row, int column) {
        double value = Decimals.parse(row.cell(column));
        if (!(value >= 0 && value < Float.MAX_VALUE)) {
            throw table.error(
                    row,
                    InputException.quote(row.cell(column)) + " in column " + columns.label(column) + " is not a score");
        }
        return value;
    }

    /** Returns the column in which most of the first rows' names are known, the earliest among equals. */
    private int fullestOf(ToIntFunction<String> finder, int taken) {
        return Arrays.stream(columns.where(column -> column != taken))
                .boxed()
                .max(Comparator.comparingLong(column -> columns.values(column)
                        .filter(cell -> namesIn(cell, column).anyMatch(name -> finder.applyAsInt(name) >= 0))
                        .count()))
                .orElse(0);
    }

    private Stream<String> namesIn(String cell, int column) {
        return BETWEEN_NAMES.splitAsStream(columns.name(cell, column));
    }
}
