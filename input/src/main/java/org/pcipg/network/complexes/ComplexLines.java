package org.pcipg.network.complexes;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pcipg.io.files.Columns;
import org.pcipg.io.files.Row;
import org.pcipg.io.files.Table;
import org.pcipg.network.Network;

/** A list with a member in each cell: a complex a line, perhaps after its label, or a complex a column. */
record ComplexLines(Table table, Members members) {
    private static final int MOST_LABELS = 4;
    private static final Pattern NUMBERED = Pattern.compile("(?i)(v|x|member|subunit|protein|gene)?[ _]?\\d+");
    private static final Pattern LABEL_END = Pattern.compile(": | = ");

    /** How unlikely it must be that every line starts with a stranger by chance. */
    private static final double CHANCE = 0.01;

    /** A file that was written by hand may have its first members where the descriptions belong. */
    ComplexReading gmt(List<Row> all) {
        List<Row> rows = untitled(all);
        Predicate<Row> bare =
                row -> members.isKnown(row.cell(1)) && !row.cell(1).equals(row.cell(0));
        boolean described = 2 * rows.stream().filter(bare).count() <= rows.size();
        return byLine("GMT", rows, described ? 2 : 1, described);
    }

    ComplexReading plain(List<Row> all, @Nullable Network network) {
        Columns columns = table.columns(any -> false);
        List<String> header = columns.header().cells();
        boolean numbered = !header.isEmpty()
                && header.stream().noneMatch(members::isKnown)
                && header.stream().skip(1).allMatch(NUMBERED.asMatchPredicate());
        List<Row> rows = numbered ? all.stream().filter(columns::isData).toList() : untitled(all);
        if (network != null && rows.size() > 2 && isHeader(rows)) {
            ComplexReading down = byColumn(rows);
            ComplexReading across = byLine(rows.subList(1, rows.size()), columns);
            return density(down, network) > density(across, network) ? down : across;
        }
        return byLine(withLabelsApart(rows), columns);
    }

    /** A line that is one cell of several words, above lines of several cells, is a title. */
    private static List<Row> untitled(List<Row> rows) {
        return rows.stream()
                .dropWhile(row -> row.size() == 1 && row.cell(0).contains(" "))
                .toList();
    }

    /** A colon or equals sign may part a label from the first member, as in {@code Cluster 1: A, B, C}. */
    private List<Row> withLabelsApart(List<Row> rows) {
        List<Row> parted = new ArrayList<>();
        for (Row row : rows) {
            List<String> cells = new ArrayList<>(List.of(LABEL_END.split(row.cell(0), 2)));
            if (cells.size() < 2 || members.isKnown(row.cell(0))) {
                return rows;
            }
            cells.addAll(row.cells().subList(1, row.size()));
            parted.add(Row.of(row.line(), cells));
        }
        return parted;
    }

    /** A first line without a protein is a header if it spans the others, which are mostly proteins. */
    private boolean isHeader(List<Row> rows) {
        Row first = rows.get(0);
        return first.cells().stream().noneMatch(members::isKnown)
                && (rows.stream().allMatch(row -> row.size() <= first.size())
                        || first.cells().stream().allMatch(cell -> cell.matches("\\p{L}\\p{Ll}[\\p{Ll} _]+")))
                && Math.pow(1 - knownShare(rows.subList(1, rows.size()), 0), first.size()) < 10 * CHANCE;
    }

    private double knownShare(List<Row> rows, int from) {
        Stream<String> cells = rows.stream().flatMap(row -> row.cells().stream().skip(from));
        List<String> names = cells.filter(cell -> !Row.isMissing(cell)).toList();
        return names.stream().filter(members::isKnown).count() / Math.max(1.0, names.size());
    }

    private ComplexReading byLine(List<Row> rows, Columns columns) {
        int labels = columns.content(0) == Columns.Content.INDEX ? 1 : 0;
        for (int skip = labels + 1; skip <= MOST_LABELS; skip++) {
            int last = skip - 1;
            if (rows.stream().anyMatch(row -> members.isKnown(row.cell(last)))) {
                break;
            }
            if (rows.size() > 1 && Math.pow(1 - knownShare(rows, skip), rows.size()) < CHANCE) {
                labels = skip;
            }
        }
        return byLine("one complex a line" + (labels == 0 ? "" : ", from column " + (labels + 1)), rows, labels, false);
    }

    private ComplexReading byLine(String description, List<Row> rows, int labels, boolean described) {
        ComplexReading reading = new ComplexReading(description);
        for (Row row : rows) {
            Set<String> set = set(IntStream.range(labels, row.size()).mapToObj(c -> table.name(row, c)));
            reading.add(labels > 0 ? row.cell(0) : "line " + row.line(), described ? row.cell(1) : "", set);
        }
        return reading;
    }

    private ComplexReading byColumn(List<Row> rows) {
        ComplexReading reading = new ComplexReading("one complex a column");
        Row header = rows.get(0);
        IntStream.range(0, header.size())
                .filter(c -> !header.cell(c).isEmpty())
                .forEach(c -> reading.add(
                        header.cell(c), "", set(rows.stream().skip(1).map(row -> table.name(row, c)))));
        return reading;
    }

    /** Some programs put a complex's score among its members, and GMX has "na" for a description. */
    private Set<String> set(Stream<String> cells) {
        Set<String> set = new LinkedHashSet<>();
        cells.filter(cell -> members.isKnown(cell) || !cell.matches("\\d+[.,]\\d+|na"))
                .forEach(cell -> set.addAll(members.one(cell)));
        return set;
    }

    /** The share of neighbours in the lists that the network joins. */
    private static double density(ComplexReading reading, Network network) {
        Function<Set<String>, IntStream> joined = members -> {
            int[] set = members.stream()
                    .mapToInt(network.names()::find)
                    .filter(p -> p >= 0)
                    .toArray();
            return IntStream.range(1, set.length).map(i -> network.graph().arc(set[i - 1], set[i]) < 0 ? 0 : 1);
        };
        return reading.sets().stream().flatMapToInt(joined).average().orElse(0);
    }
}
