package org.pcipg.cli;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Rows in aligned columns, for a terminal. A column without a value is left out, and so is a table without rows. */
final class TextTable<R> {
    private final List<R> rows;
    private final List<List<String>> columns = new ArrayList<>();

    TextTable(List<R> rows) {
        this.rows = rows;
    }

    TextTable<R> column(String heading, Function<R, String> cell) {
        List<String> cells =
                Stream.concat(Stream.of(heading), rows.stream().map(cell)).toList();
        if (!cells.stream().skip(1).allMatch(String::isEmpty)) {
            int width = cells.stream().mapToInt(String::length).max().orElseThrow();
            columns.add(cells.stream()
                    .map(text -> text + " ".repeat(width - text.length()))
                    .toList());
        }
        return this;
    }

    @Override
    public String toString() {
        return rows.isEmpty()
                ? ""
                : IntStream.rangeClosed(0, rows.size())
                        .mapToObj(line -> columns.stream()
                                .map(column -> "  " + column.get(line))
                                .collect(joining())
                                .stripTrailing())
                        .collect(joining("\n", "\n", "\n"));
    }
}
