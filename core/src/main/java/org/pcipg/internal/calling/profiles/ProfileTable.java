package org.pcipg.internal.calling.profiles;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pcipg.internal.base.io.Columns;
import org.pcipg.internal.base.io.Decimals;
import org.pcipg.internal.base.io.InputFile;
import org.pcipg.internal.base.io.Row;
import org.pcipg.internal.base.io.Table;
import org.pcipg.internal.input.pairs.Accessions;
import org.pcipg.internal.input.pairs.Fractions;
import org.pcipg.internal.input.pairs.Labels;
import org.pcipg.io.InputException;
import org.pcipg.io.Source;

/** Reads a matrix of proteins by fractions: a plain one, or a search engine's table of protein groups. */
public final class ProfileTable {
    static final String ROLE = "profiles";
    static final int MOST_PROTEINS = 50_000;
    static final long MOST_CELLS = 100_000_000;

    /** A protein that was seen in fewer fractions has no shape to compare. */
    private static final int FEWEST_SEEN = 3;

    private static final String GENES = "(pg)?genes?(names?|symbols?)?|symbol";

    /** A number as a spreadsheet displays it, such as 1,234,567 or 1.234,5. */
    private static final Pattern GROUPED =
            Pattern.compile("\\d{1,3}([,.'\\h])\\d{3}(\\1\\d{3}|(?!\\1)[.,]\\d)[\\d,.'\\h]*");

    private final Table table;
    private final Columns columns;
    private final int names;
    private final int[] fractions;
    private final List<List<String>> labels = new ArrayList<>();
    private final List<float[]> amounts = new ArrayList<>();
    private int artefacts;

    private ProfileTable(Table table) {
        this.table = table;
        table.head().forEach(this::requirePlainNumbers);
        columns = Fractions.header(table);
        int headed =
                columns.first("majorityproteinids", "(pg)?proteingroups?", "prot(ein)?ids?|uniprot.*|.*accessions?");
        int[] text = columns.where(column ->
                columns.content(column) == Columns.Content.NAMES || columns.content(column) == Columns.Content.LISTS);
        boolean numbered =
                columns.content(0) == Columns.Content.INTEGERS && columns.headed(0, ".*(id|entrez|gene|protein)");
        names = headed >= 0 ? headed : text.length > 0 && !numbered ? text[0] : 0;
        fractions = Fractions.of(columns, names);
    }

    /** Returns the experiment, and tells {@code notes} what was left out of it. */
    public static Fractionation read(InputFile file, Table table, Consumer<Source> read, Consumer<String> notes)
            throws IOException {
        ProfileTable matrix = new ProfileTable(table);
        matrix.readRows(file);
        boolean logarithms = matrix.undoLogarithms();
        int[] kept = IntStream.range(0, matrix.amounts.size())
                .filter(row -> Fractionation.seen(matrix.amounts.get(row)) >= FEWEST_SEEN)
                .toArray();
        if (kept.length < 3) {
            throw file.error("fewer than three proteins were seen in " + FEWEST_SEEN + " fractions or more");
        }
        Source source = file.source(ROLE);
        read.accept(source);
        notes.accept(source.name() + ": " + matrix.summary(kept.length, logarithms));
        return new Fractionation(
                source.name(),
                Arrays.stream(kept).mapToObj(matrix.labels::get).toList(),
                Arrays.stream(kept).mapToObj(matrix.amounts::get).toList());
    }

    /** Beside 1,234,567, a 1,234 would be misread, and a column of such numbers would pass for text. */
    private void requirePlainNumbers(Row row) {
        List<String> grouped =
                row.cells().stream().filter(GROUPED.asMatchPredicate()).toList();
        if (grouped.size() > 1) {
            throw table.error(
                    row,
                    InputException.quote(grouped.get(0)) + " has thousands separators; save the numbers without them");
        }
    }

    private void readRows(InputFile file) {
        if (fractions.length < Fractions.FEWEST) {
            throw file.error("profiles need a row for each protein and at least " + Fractions.FEWEST
                    + " columns of fractions or samples, and this has " + fractions.length);
        }
        if (columns.content(names) == Columns.Content.NUMBERS || columns.content(names) == Columns.Content.FRACTIONS) {
            throw file.error("no column names the proteins; profiles need a row for each protein");
        }
        int[] flags = columns.all(Fractions.FLAGS);
        int genes = columns.first(GENES);
        table.rows()
                .filter(columns::isData)
                .filter(row -> row.size() > 1 && !Row.isMissing(row.cell(names)))
                .forEach(row -> {
                    String group = columns.name(table.name(row, names), names);
                    if (Labels.isArtefact(group)
                            || Arrays.stream(flags).anyMatch(c -> row.cell(c).matches("(?i)\\+|true|yes|1"))) {
                        artefacts++;
                    } else if (!group.matches("(?i)(grand )?totals?:?|sum|;+")) {
                        if (amounts.size() == MOST_PROTEINS || (amounts.size() + 1L) * fractions.length > MOST_CELLS) {
                            throw table.error(
                                    row,
                                    "profiles may have at most " + MOST_PROTEINS + " proteins and " + MOST_CELLS
                                            + " values");
                        }
                        labels.add(labels(group + ";" + table.name(row, genes)));
                        amounts.add(amounts(row));
                    }
                });
    }

    /** A group's proteins, each as it is written and then without its isoform. */
    private static List<String> labels(String group) {
        return Stream.of(group.split(";", -1))
                .map(Labels::leading)
                .filter(name -> !Row.isMissing(name))
                .flatMap(name -> Stream.of(name, Accessions.withoutIsoform(name)))
                .distinct()
                .toList();
    }

    /** A missing value is NaN until the scale is known. */
    private float[] amounts(Row row) {
        if (columns.hasHeader() && row.size() > columns.width()) {
            throw table.error(row, "the row has " + row.size() + " cells, and the header " + columns.width());
        }
        float[] values = new float[fractions.length];
        for (int f = 0; f < values.length; f++) {
            String cell = row.cell(fractions[f]);
            values[f] = Row.isMissing(cell) ? Float.NaN : (float) Decimals.parse(cell);
            if (!Float.isFinite(values[f]) && !Fractions.isUnseen(cell)) {
                throw table.error(
                        row,
                        InputException.quote(cell) + " in column " + columns.label(fractions[f]) + " is not an amount");
            }
        }
        return values;
    }

    /** Small values are logarithms if some are well below zero or, as amounts span orders of magnitude, if none is near zero. */
    private boolean undoLogarithms() {
        DoubleSummaryStatistics range = new DoubleSummaryStatistics();
        for (float[] row : amounts) {
            for (float value : row) {
                if (Float.isFinite(value) && value != 0) {
                    range.accept(value);
                }
            }
        }
        boolean logarithms = range.getMax() < 50 && (range.getMin() <= -1 || range.getMin() > 3);
        boolean zeroIsUnseen = range.getMin() > 0;
        for (float[] row : amounts) {
            for (int f = 0; f < row.length; f++) {
                boolean unseen = !Float.isFinite(row[f]) || (row[f] == 0 && zeroIsUnseen);
                row[f] = unseen ? 0 : logarithms ? (float) Math.pow(2, row[f]) : Math.max(0, row[f]);
            }
        }
        return logarithms;
    }

    private String summary(int kept, boolean logarithms) {
        int[] others = columns.where(
                c -> c != names && columns.content(c).isNumeric() && Arrays.binarySearch(fractions, c) < 0);
        String leftOut = Stream.of(
                        others.length == 0
                                ? ""
                                : (others.length == 1 ? "column " : "columns ")
                                        + columns.label(Arrays.copyOf(others, Math.min(others.length, 6)))
                                        + (others.length > 6 ? " and " + (others.length - 6) + " more" : ""),
                        artefacts == 0 ? "" : artefacts + " contaminants and decoys",
                        kept == amounts.size()
                                ? ""
                                : (amounts.size() - kept) + " proteins seen in under " + FEWEST_SEEN + " fractions")
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining("; "));
        return kept + " proteins in " + fractions.length + " fractions, " + columns.label(fractions[0]) + " to "
                + columns.label(fractions[fractions.length - 1]) + (logarithms ? ", read as logarithms to base 2" : "")
                + (leftOut.isEmpty() ? "" : ". Left out: " + leftOut);
    }
}
