package org.pcipg.run.store;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pcipg.io.files.Row;
import org.pcipg.io.files.Tsv;
import org.pcipg.run.Complex;

/** Deals a table's rows to another list. A row belongs to the members of its complex, and keeps any columns that a user added. */
final class Renumbering {
    /** Where the rows of complexes that are out of the list wait, under their keys, for a longer one. */
    static final String UNLISTED = "unlisted/";

    private Renumbering() {}

    /**
     * Returns by file name the table for the new list and that of the other rows, or nothing if no row names a complex.
     *
     * @param waiting the rows that earlier lists left out, after their own headings
     * @param before the keys of the list that the table's ids refer to
     */
    static Map<String, Tsv> of(
            String name, List<Row> table, List<Row> waiting, List<String> before, List<String> after) {
        List<String> headings = table.isEmpty() ? List.of() : table.get(0).cells();
        int column = headings.indexOf("complex");
        if (column < 0) {
            return Map.of();
        }
        Map<String, String> keys =
                IntStream.range(0, before.size()).boxed().collect(Collectors.toMap(Complex::id, before::get));
        List<String> earlier = waiting.isEmpty() ? List.of() : waiting.get(0).cells();
        Stream<Row> aligned = waiting.stream()
                .skip(1)
                .map(row -> new Row(row.line(), StoredData.map(headings, h -> row.cell(earlier.indexOf(h)))));
        Function<Row, String> owner = row -> keys.getOrDefault(row.cell(column), row.cell(column));
        Map<String, List<Row>> byMembers = Stream.concat(table.stream().skip(1), aligned)
                .collect(Collectors.groupingBy(owner, TreeMap::new, Collectors.toList()));
        BiFunction<Row, String, Object[]> renamed =
                (row, complex) -> IntStream.range(0, Math.max(headings.size(), row.size()))
                        .mapToObj(c -> c == column ? complex : cell(row.cell(c)))
                        .toArray();

        Tsv listed = new Tsv(headings.toArray(String[]::new));
        for (int c = 0; c < after.size(); c++) {
            for (Row row : byMembers.getOrDefault(after.get(c), List.of())) {
                listed.row(renamed.apply(row, Complex.id(c)));
            }
            byMembers.remove(after.get(c));
        }
        Tsv unlisted = new Tsv(headings.toArray(String[]::new));
        byMembers.forEach((key, rows) -> rows.forEach(row -> unlisted.row(renamed.apply(row, key))));
        return Map.of(name, listed, UNLISTED + name, unlisted);
    }

    /** As text, a negative number would be guarded as a formula is. */
    private static Object cell(String text) {
        return text.matches("-\\d+(\\.\\d+)?") ? new BigDecimal(text) : text;
    }
}
