package org.pcipg.calling.templates;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pcipg.io.InputException;
import org.pcipg.io.files.Columns;
import org.pcipg.io.files.Columns.Content;
import org.pcipg.io.files.Decimals;
import org.pcipg.io.files.InputFile;
import org.pcipg.io.files.Role;
import org.pcipg.io.files.Row;
import org.pcipg.io.files.Table;
import org.pcipg.network.Names;
import org.pcipg.network.pairs.Accessions;

/**
 * Reads a table of hits or orthologues. One column has the network's proteins and others the templates' subunits, singly
 * or in lists. A row that joins two of the network's proteins says that they are paralogues.
 */
public final class HitTable {
    private static final int MOST_HITS = 20_000_000;

    /** BLAST+, DIAMOND and MMseqs2 write no header. Unless they are asked for others, these columns have the E-value and bit score. */
    private static final int USUAL_E_VALUE = 10;

    private static final int USUAL_SCORE = 11;

    /** eggNOG-mapper puts a star before the orthologues that it took annotations from. */
    private static final Pattern BETWEEN_NAMES = Pattern.compile("[,;\\s*]+");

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
                .filter(headings -> headings.has(Role.BIT_SCORE, Role.E_VALUE))
                .findFirst()
                .orElseGet(() -> table.columns(headings -> headings.has(Role.HIT_QUERY)));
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
        int[] species = columns.where(
                c -> c == theirs || (c != own && !columns.content(c).isNumeric() && !columns.holds(c, Content.PROSE)));
        int eValue = columns.hasHeader() ? columns.first(Role.E_VALUE) : eValue();
        int score = columns.hasHeader() ? columns.first(Role.BIT_SCORE) : score(eValue);
        table.rows().filter(columns::isData).forEach(row -> {
            boolean hit = Arrays.stream(species).anyMatch(c -> !Row.isMissing(row.cell(c)));
            if (hit && (eValue < 0 || number(row, eValue) <= Homology.HIGHEST_E_VALUE)) {
                Arrays.stream(species)
                        .forEach(c -> add(row, own, c, c == theirs, score < 0 ? 1 : (float) number(row, score)));
            }
        });
        return found;
    }

    /** Only E-values are written with a negative exponent. */
    private int eValue() {
        int[] tiny = columns.where(c -> columns.values(c).anyMatch(cell -> cell.matches("[\\d.,]+[eE]-\\d+")));
        return tiny.length > 0 ? tiny[0] : columns.width() == USUAL_SCORE + 1 ? USUAL_E_VALUE : -1;
    }

    /** In columns of the user's own choice, the bit score is the one that most surely rises as the E-value falls. */
    private int score(int eValue) {
        if (eValue < 0) {
            return columns.width() == 3 && columns.holds(2, Content.INTEGERS, Content.NUMBERS) ? 2 : -1;
        }
        if (eValue == USUAL_E_VALUE && columns.content(USUAL_SCORE).isNumeric()) {
            return USUAL_SCORE;
        }
        int[] opposed = columns.where(c -> c > 1 && opposition(c, eValue) > 0.7);
        return Arrays.stream(opposed)
                .reduce((a, b) -> opposition(b, eValue) > opposition(a, eValue) ? b : a)
                .orElse(-1);
    }

    /** From -1 to 1, how much more often two columns move apart from a row to the next than together. */
    private double opposition(int one, int other) {
        double[] x = columns.numbers(one).toArray();
        double[] y = columns.numbers(other).toArray();
        return IntStream.range(1, Math.min(x.length, y.length))
                .mapToDouble(r -> Math.signum(x[r] - x[r - 1]) * Math.signum(y[r - 1] - y[r]))
                .filter(sign -> Math.abs(sign) > 0)
                .average()
                .orElse(0);
    }

    private void add(Row row, int own, int theirs, boolean paralogues, float score) {
        for (int protein : namesIn(row.cell(own), own)
                .mapToInt(names::find)
                .filter(p -> p >= 0 && score > 0)
                .distinct()
                .toArray()) {
            namesIn(row.cell(theirs), theirs).forEach(name -> {
                if (catalogue.find(name) >= 0) {
                    found.onSubunits().add(new Hit(protein, catalogue.find(name), score));
                } else if (paralogues && names.find(name) >= 0) {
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
        return BETWEEN_NAMES
                .splitAsStream(columns.name(cell, column))
                .map(name -> names.find(name) >= 0 ? name : Accessions.inGenBankName(name));
    }
}
