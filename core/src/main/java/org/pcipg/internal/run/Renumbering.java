package org.pcipg.internal.run;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.pcipg.internal.base.io.Row;
import org.pcipg.internal.base.io.Tsv;
import org.pcipg.run.Complex;

/** The rows of a table by the key of the complex that each is about, with any columns that a user has added. */
final class Renumbering {
    private static final String COMPLEX = "complex";

    private final List<String> headings;
    private final Map<String, List<Row>> rows = new TreeMap<>();

    /** Reads a table whose ids are places among these keys. */
    Renumbering(Path file, List<String> keys) {
        List<Row> table = Tsv.rows(file);
        headings = table.isEmpty() ? List.of() : table.get(0).cells();
        Map<String, String> byId = new HashMap<>();
        IntStream.range(0, keys.size()).forEach(c -> byId.put(Complex.id(c), keys.get(c)));
        table.stream().skip(1).forEach(row -> add(byId.getOrDefault(complex(row), complex(row)), row));
    }

    /** Adds the rows that an earlier list left out, in this table's order of columns. */
    void addUnlisted(Path file) {
        List<Row> table = Tsv.rows(file);
        for (Row row : table.stream().skip(1).toList()) {
            Row aligned = new Row(
                    row.line(),
                    headings.stream()
                            .map(table.get(0).cells()::indexOf)
                            .map(row::cell)
                            .toList());
            add(complex(aligned), aligned);
        }
    }

    private String complex(Row row) {
        return row.cell(headings.indexOf(COMPLEX));
    }

    private void add(String key, Row row) {
        rows.computeIfAbsent(key, absent -> new ArrayList<>()).add(row);
    }

    /** Returns by file name the table for a list and that of the other rows, or nothing if no row names a complex. */
    Map<String, Tsv> deal(List<String> keys, String name) {
        if (!headings.contains(COMPLEX)) {
            return Map.of();
        }
        Tsv listed = new Tsv(headings.toArray(String[]::new));
        for (int c = 0; c < keys.size(); c++) {
            write(Objects.requireNonNullElse(rows.remove(keys.get(c)), List.of()), Complex.id(c), listed);
        }
        Tsv unlisted = new Tsv(headings.toArray(String[]::new));
        rows.forEach((key, some) -> write(some, key, unlisted));
        return Map.of(name, listed, Inheritance.UNLISTED + name, unlisted);
    }

    private void write(List<Row> some, String complex, Tsv table) {
        int column = headings.indexOf(COMPLEX);
        for (Row row : some) {
            table.row(IntStream.range(0, Math.max(headings.size(), row.size()))
                    .mapToObj(c -> c == column ? complex : cell(row.cell(c)))
                    .toArray());
        }
    }

    /** As text, a negative number would be guarded as a formula is. */
    private static Object cell(String text) {
        return text.matches("-\\d+(\\.\\d+)?") ? new BigDecimal(text) : text;
    }
}
