package org.pcipg.network;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pcipg.io.Decimals;
import org.pcipg.io.Headings;
import org.pcipg.io.InputException;
import org.pcipg.io.Row;
import org.pcipg.io.Table;

/** A table of pairs in no particular format, with or without a header and a title. */
final class PlainTable {
    private static final String PROTEIN = "(bait|prey|source|target|from|to)(protein|gene|node)?(name|id|symbol)?"
            + "|(protein|prot|gene|node|interactor|partner|symbol|orf|name|id|uniprot|ensemblgene)(name|id|symbol)?[ab12]?"
            + "|p[12]";
    private static final Pattern NO_VALUE = Pattern.compile("(?i)n/?a|nan|null|none|-?inf.*|#.*|.*\\d");

    /** Where most values lie below this, the column is more likely p-values than strengths. */
    private static final double SUSPICIOUS = 0.05;

    private PlainTable() {}

    static Layout detect(Table table, NetworkOptions options) {
        Row header = header(table);
        if (header != null) {
            return named(table, new Headings(header), options);
        }
        int width = usualWidth(table.head());
        Row first = firstRow(table, width);
        if (width > 3) {
            throw table.error(
                    first, "with " + width + " columns and no header, say which hold the pair, as in --columns 1,2");
        }
        if (width == 3) {
            refusePValues(table, first, 2);
        }
        return layout(table, null, first.line(), new int[] {0, 1, width == 3 ? 2 : -1}, width, options);
    }

    /** The columns that the user named. */
    static Layout chosen(Table table, NetworkOptions options) {
        List<String> wanted = options.columns();
        List<String> named =
                wanted.stream().filter(name -> !name.matches("[1-9]\\d{0,3}")).toList();
        Row header = named.isEmpty()
                ? header(table)
                : table.headings()
                        .filter(h -> named.stream().allMatch(name -> find(h.row(), name) >= 0))
                        .findFirst()
                        .orElseThrow(() -> table.error(
                                table.head().get(0), "no header has the columns " + String.join(", ", named)))
                        .row();
        int[] columns = {-1, -1, -1};
        for (int i = 0; i < wanted.size(); i++) {
            columns[i] = header != null && named.contains(wanted.get(i))
                    ? find(header, wanted.get(i))
                    : Integer.parseInt(wanted.get(i)) - 1;
        }
        int width = Math.max(usualWidth(table.head()), header == null ? 0 : header.size());
        long firstLine = header == null ? firstRow(table, width).line() : header.line() + 1;
        return layout(table, header, firstLine, columns, Integer.MAX_VALUE, options);
    }

    private static int find(Row header, String heading) {
        return header.cells().stream()
                .map(cell -> Names.fold(cell.replaceFirst("^#", "")))
                .toList()
                .indexOf(Names.fold(heading.strip().replaceFirst("^#", "")));
    }

    private static Layout layout(
            Table table, @Nullable Row header, long firstLine, int[] columns, int width, NetworkOptions options) {
        ScoreColumn score = ScoreColumn.of(table, columns[2], header == null ? "" : header.cell(columns[2]), options);
        boolean flipped = header != null && isBait(header.cell(columns[1]));
        boolean baits = flipped || (header != null && isBait(header.cell(columns[0])));
        return new Layout("a table, " + score.describe(header, columns[0], columns[1]), firstLine, false, row -> {
            if (row.size() < 2 || row.size() > width) {
                throw table.error(
                        row,
                        "expected " + Math.min(width, usualWidth(table.head())) + " columns, and found " + row.size());
            }
            Layout.Pair pair = Layout.Pair.of(
                    table.name(row, columns[flipped ? 1 : 0]),
                    table.name(row, columns[flipped ? 0 : 1]),
                    score.read(row));
            return List.of(baits ? pair.pulledDown("") : pair.directed(options.directed()));
        });
    }

    private static boolean isBait(String heading) {
        return Headings.key(heading).startsWith("bait");
    }

    private static Layout named(Table table, Headings header, NetworkOptions options) {
        Row row = header.row();
        int[] proteins = header.all(PROTEIN);
        int[] strengths = header.all(ScoreColumn.HEADINGS);
        if (row.size() > 3 && (proteins.length != 2 || strengths.length > 1)) {
            throw table.error(
                    row, "it is unclear which columns hold the pair and its strength. Name them with --columns");
        }
        int first = proteins.length == 2 ? proteins[0] : 0;
        int second = proteins.length == 2 ? proteins[1] : 1;
        int strength = strengths.length == 1 ? strengths[0] : -1;
        if (strength < 0 && header.has(ScoreColumn.OTHER_NUMBERS)) {
            throw table.error(
                    row,
                    InputException.quote(row.cell(header.first(ScoreColumn.OTHER_NUMBERS)))
                            + " is not a strength, which runs from 0 to 1 with 1 the best. Keep only the rows that pass your"
                            + " threshold, and read them with --columns " + (first + 1) + "," + (second + 1));
        }
        if (strength < 0
                && row.size() == 3
                && table.head().stream().anyMatch(r -> r.line() > row.line() && isNumber(r.cell(3 - first - second)))) {
            strength = 3 - first - second;
            refusePValues(table, row, strength);
        }
        return layout(table, row, row.line() + 1, new int[] {first, second, strength}, row.size(), options);
    }

    private static void refusePValues(Table table, Row where, int column) {
        double[] values = table.head().stream()
                .mapToDouble(row -> Decimals.parse(row.cell(column)))
                .filter(value -> value > 0)
                .sorted()
                .toArray();
        if (values.length > 0 && values[values.length * 3 / 4] <= SUSPICIOUS) {
            throw table.error(
                    where,
                    "column " + (column + 1) + " looks like p-values, which are not strengths."
                            + " Leave it out with --columns 1,2, or take it as it is with --columns 1,2,3");
        }
    }

    private static @Nullable Row header(Table table) {
        List<Row> rows = table.head();
        return IntStream.range(0, Math.min(rows.size(), Table.TITLE_ROWS))
                .filter(i -> isHeader(rows, i))
                .mapToObj(rows::get)
                .findFirst()
                .orElse(null);
    }

    private static Row firstRow(Table table, int width) {
        return table.head().stream()
                .filter(row -> !row.isComment() && !isTitle(row, width, table.separator()))
                .findFirst()
                .orElse(table.head().get(0));
    }

    private static int usualWidth(List<Row> rows) {
        Map<Integer, Long> counts = rows.stream()
                .filter(row -> !row.isComment() && row.size() > 1)
                .collect(Collectors.groupingBy(Row::size, Collectors.counting()));
        return counts.keySet().stream()
                .max(Comparator.<Integer, Long>comparing(counts::get).thenComparing(width -> width == 3))
                .orElse(2);
    }

    private static boolean isTitle(Row row, int width, char separator) {
        if (separator == ' ') {
            return row.size() > Math.max(3, width) || row.cell(0).endsWith(":");
        }
        return row.size() == 1
                || row.cell(0).endsWith(":")
                || (row.size() != width && row.cell(0).contains(" "));
    }

    /** A header has no numbers, none of its cells recur below it, and it names columns or tops a column of numbers. */
    private static boolean isHeader(List<Row> rows, int index) {
        Row row = rows.get(index);
        List<Row> above = rows.subList(0, index);
        List<Row> below = rows.subList(index + 1, rows.size());
        if (row.size() < 2
                || row.cells().stream().anyMatch(PlainTable::isNumber)
                || below.stream().anyMatch(other -> !other.cells().equals(row.cells()) && sharesName(row, other))
                || (!below.isEmpty() && below.get(0).size() > row.size())
                || above.stream().anyMatch(other -> isPair(other, row.size()))) {
            return false;
        }
        boolean topsNumbers = !row.isComment()
                && !below.isEmpty()
                && IntStream.range(2, row.size())
                        .anyMatch(c -> isNumber(below.get(0).cell(c))
                                && !NO_VALUE.matcher(row.cell(c)).matches());
        return topsNumbers || new Headings(row).all(PROTEIN).length >= 2;
    }

    private static boolean isPair(Row row, int width) {
        return !row.isComment()
                && row.size() == width
                && row.cells().stream().noneMatch(cell -> cell.contains(" ") || cell.endsWith(":"));
    }

    private static boolean sharesName(Row row, Row other) {
        return Stream.of(row.cell(0), row.cell(1))
                .anyMatch(cell -> !cell.isEmpty() && other.cells().contains(cell));
    }

    private static boolean isNumber(String cell) {
        return !Double.isNaN(Decimals.parse(cell));
    }
}
