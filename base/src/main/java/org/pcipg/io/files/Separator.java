package org.pcipg.io.files;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells what splits a text's rows: a tab, semicolon, comma or run of spaces. */
final class Separator {
    /** What a comma leaves of a row with a decimal comma, such as {@code A B 0,5}. */
    private static final Pattern BEFORE_DECIMAL_COMMA = Pattern.compile("(\\S+ +\\S+ +|.*;.*;)-?\\d+");

    private Separator() {}

    /**
     * Returns the first separator that splits over half as many rows as the one that splits most. Two things outweigh
     * that: tabs below a long preamble, and commas that give even rows where semicolons only list names in a cell.
     *
     * @param split gives the text's first rows under a separator; under tabs, without regard to quotation marks
     */
    static char of(Function<Character, List<Row>> split) {
        List<Row> lines = split.apply('\t');
        List<Row> tabs = several(lines).stream()
                .filter(row -> !row.cell(0).startsWith("\"") || row.cell(0).lastIndexOf('"') > 0)
                .toList();
        if (2 * tabs.size() > lines.size() || (tabs.size() > 1 && tabs.contains(lines.get(lines.size() - 1)))) {
            return '\t';
        }
        List<Row> semicolons = several(split.apply(';'));
        List<Row> commas = several(split.apply(',')).stream()
                .filter(row -> !BEFORE_DECIMAL_COMMA.matcher(row.cell(0)).matches())
                .toList();
        List<Row> spaces = several(split.apply(' '));
        int most = Stream.of(tabs, semicolons, commas, spaces)
                .mapToInt(List::size)
                .max()
                .orElse(0);
        if (most == 0 || 2 * tabs.size() > most) {
            return '\t';
        }
        if (2 * semicolons.size() > most && even(semicolons) >= even(commas)) {
            return ';';
        }
        return 2 * commas.size() > most ? ',' : 2 * semicolons.size() > most ? ';' : ' ';
    }

    private static List<Row> several(List<Row> rows) {
        return rows.stream().filter(row -> row.size() > 1).toList();
    }

    /** How many rows have the commonest width. */
    private static long even(List<Row> rows) {
        return rows.stream().collect(groupingBy(Row::size, counting())).values().stream()
                .reduce(0L, Math::max);
    }
}
