package org.pcipg.network;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.pcipg.io.Decimals;
import org.pcipg.io.InputException;
import org.pcipg.io.Row;
import org.pcipg.io.Table;

/**
 * Where a table keeps its pairs.
 *
 * @param firstLine the line on which the data starts
 * @param strength the column of strengths, or -1
 * @param width the most cells that a row may have
 */
record EdgeColumns(long firstLine, int first, int second, int strength, int width) {
    private static final Pattern PROTEIN =
            Pattern.compile("(bait|prey|source|target|from|to)(protein|gene|node)?(name|id|symbol)?"
                    + "|(protein|prot|gene|node|interactor|partner|symbol|orf|name|id|uniprot)(name|id|symbol)?[ab12]?"
                    + "|p[12]");
    private static final Pattern STRENGTH = Pattern.compile(
            "(combined|confidence|interaction|edge)?(score|weight|strength|confidence|probability|prob)");
    private static final Pattern NOT_STRENGTH =
            Pattern.compile("(adj|adjusted)?[pqe](val|value|adj)|p|.*(fdr|count|log|fold|ratio|distance).*");

    /** Finds the header, if there is one, or else the first row under any title. */
    static EdgeColumns of(Table table) {
        List<Row> rows = table.head();
        int width = usualWidth(rows);
        for (int i = 0; i < Math.min(rows.size(), 30); i++) {
            if (isHeader(rows, i)) {
                return named(table, rows.get(i));
            }
        }
        Row first = rows.stream()
                .filter(row -> !row.isComment() && !isTitle(row, width, table.separator()))
                .findFirst()
                .orElse(rows.get(0));
        if (width > 3) {
            throw table.error(first, "with " + width + " columns and no header, it is unclear which hold the pair");
        }
        return new EdgeColumns(first.line(), 0, 1, width == 3 ? 2 : -1, width);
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
            return row.size() > 3;
        }
        return row.size() == 1 || (row.size() != width && row.cell(0).contains(" "));
    }

    /** A header has no numbers, none of its cells recur below it, and it names columns or tops a column of numbers. */
    private static boolean isHeader(List<Row> rows, int index) {
        Row row = rows.get(index);
        List<Row> below = rows.subList(index + 1, rows.size());
        if (row.size() < 2
                || row.cells().stream().anyMatch(EdgeColumns::isNumber)
                || below.stream().anyMatch(other -> !other.cells().equals(row.cells()) && sharesName(row, other))
                || (!below.isEmpty() && below.get(0).size() > row.size())) {
            return false;
        }
        boolean topsNumbers = !row.isComment()
                && row.size() == 3
                && !row.cell(2).matches("(?i)n/?a|nan|null|none|-?inf.*|#.*|.*\\d")
                && rows.subList(0, index).stream().noneMatch(above -> isNumber(above.cell(2)))
                && !below.isEmpty()
                && isNumber(below.get(0).cell(2));
        return topsNumbers || (matching(row, PROTEIN).length >= 2 && !hasPairAbove(rows, index));
    }

    private static boolean hasPairAbove(List<Row> rows, int index) {
        Row header = rows.get(index);
        return rows.subList(0, index).stream()
                .anyMatch(row -> !row.isComment()
                        && row.size() == header.size()
                        && row.cells().stream().noneMatch(cell -> cell.contains(" ") || cell.endsWith(":")));
    }

    private static boolean sharesName(Row row, Row other) {
        return other.cells().contains(row.cell(0)) || other.cells().contains(row.cell(1));
    }

    private static boolean isNumber(String cell) {
        return !Double.isNaN(Decimals.parse(cell));
    }

    private static EdgeColumns named(Table table, Row header) {
        int[] proteins = matching(header, PROTEIN);
        int[] strengths = matching(header, STRENGTH);
        if (header.size() > 3 && (proteins.length != 2 || strengths.length != 1)) {
            throw table.error(header, "it is unclear which columns hold the pair and its strength");
        }
        int first = proteins.length == 2 ? proteins[0] : 0;
        int second = proteins.length == 2 ? proteins[1] : 1;
        int strength = header.size() > 3 ? strengths[0] : header.size() == 3 ? 3 - first - second : -1;
        if (strength >= 0 && NOT_STRENGTH.matcher(key(header.cell(strength))).matches()) {
            throw table.error(
                    header,
                    InputException.quote(header.cell(strength))
                            + " is not a strength, which runs from 0 to 1 with 1 the best");
        }
        return new EdgeColumns(header.line() + 1, first, second, strength, header.size());
    }

    private static int[] matching(Row header, Pattern pattern) {
        return IntStream.range(0, header.size())
                .filter(column -> pattern.matcher(key(header.cell(column))).matches())
                .toArray();
    }

    private static String key(String heading) {
        return heading.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]", "");
    }
}
