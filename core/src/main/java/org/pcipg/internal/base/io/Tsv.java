package org.pcipg.internal.base.io;

import static java.util.stream.Collectors.joining;

import java.lang.reflect.Constructor;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pcipg.io.InputException;

/** Builds a tab-separated table that is safe to open in a spreadsheet. */
public final class Tsv {
    private final StringBuilder text = new StringBuilder();

    public Tsv(String... header) {
        row((Object[]) header);
    }

    /** Returns a table with a row for each record, under its {@link Field columns}. */
    public static <R extends Record> Tsv of(Class<R> type, Stream<R> rows) {
        List<Field> fields = Field.of(type);
        Tsv table = new Tsv(fields.stream().map(Field::name).toArray(String[]::new));
        Object[] cells = new Object[fields.size()];
        rows.forEachOrdered(row -> {
            Arrays.setAll(cells, c -> Objects.requireNonNullElse(fields.get(c).in(row), ""));
            table.row(cells);
        });
        return table;
    }

    /** Adds a row. Fractions get four decimal places, and NaN leaves its cell empty. A boolean is yes or no, and a list is its words. */
    public Tsv row(Object... cells) {
        for (int i = 0; i < cells.length; i++) {
            text.append(cell(cells[i])).append(i + 1 < cells.length ? '\t' : '\n');
        }
        return this;
    }

    /** Returns one value as {@link #row} writes it. */
    public static String cell(Object value) {
        if (value instanceof Boolean truth) {
            return truth ? "yes" : "no";
        }
        if (value instanceof Enum<?> choice) {
            return choice.name().toLowerCase(Locale.ROOT).replace('_', ' ');
        }
        if (value instanceof List<?> words) {
            return cell(words.stream().map(String::valueOf).collect(joining(" ")));
        }
        if (value instanceof Double || value instanceof Float) {
            double number = ((Number) value).doubleValue();
            return Double.isNaN(number) ? "" : Decimals.format(number);
        }
        String cell = value.toString().replace('\t', ' ').replace('\n', ' ').replace('\r', ' ');
        // An apostrophe stops a spreadsheet from reading a formula or a quoted field.
        return value instanceof String && needsGuard(cell) ? "'" + cell : cell;
    }

    private static boolean needsGuard(String cell) {
        int start = 0;
        while (cell.startsWith("'", start)) { // text that looks guarded is guarded too, so that it reads back
            start++;
        }
        return start < cell.length() && "=+-@\"".indexOf(cell.charAt(start)) >= 0;
    }

    /** Undoes the guard of {@link #cell}. */
    static String unguarded(String cell) {
        return cell.startsWith("'") && needsGuard(cell.substring(1)) ? cell.substring(1) : cell;
    }

    /** Returns the headings and then the rows of a table that this class wrote, and that a spreadsheet may have saved again. */
    public static List<Row> rows(Path path) {
        return InputFile.read(
                path, file -> new Table(file).rows().map(Row::unguarded).toList());
    }

    /** Reads such a table as records. Columns are found by heading, and all but the first may be absent, as in older tables. */
    public static <R extends Record> List<R> read(Path path, Class<R> type) {
        List<Row> rows = rows(path);
        List<Field> fields = Field.of(type);
        List<String> headings = rows.isEmpty() ? List.of() : rows.get(0).cells();
        int[] places =
                fields.stream().map(Field::name).mapToInt(headings::indexOf).toArray();
        if (places[0] < 0) {
            throw InputException.at(
                    path.toString(), 1, "the heading " + fields.get(0).name() + " is gone");
        }
        try {
            Constructor<R> maker =
                    type.getDeclaredConstructor(fields.stream().map(Field::type).toArray(Class<?>[]::new));
            maker.setAccessible(true);
            List<R> records = new ArrayList<>();
            for (Row row : rows.subList(1, rows.size())) {
                records.add(maker.newInstance(IntStream.range(0, places.length)
                        .mapToObj(c -> parse(fields.get(c), row.cell(places[c]), path, row))
                        .toArray()));
            }
            return records;
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException(type + " cannot be read from a table", e);
        }
    }

    private static @Nullable Object parse(Field field, String cell, Path path, Row row) {
        try {
            return field.parse(cell);
        } catch (IllegalArgumentException e) {
            throw InputException.at(path.toString(), row.line(), InputException.quote(cell) + " is no " + field.name());
        }
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
