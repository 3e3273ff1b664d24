package org.pcipg.io.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Constructor;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pcipg.io.FileContent;
import org.pcipg.io.InputException;

/** Builds a tab-separated table that is safe to open in a spreadsheet. */
public final class Tsv {
    private final StringBuilder text = new StringBuilder();

    public Tsv(String... header) {
        row((Object[]) header);
    }

    /** Returns a table with a row for each record, under its {@link Field columns}. */
    public static <R extends Record> Tsv of(Class<R> type, Stream<R> rows) {
        return of(type, rows, text -> {});
    }

    /** The same as a file's content, of which only a little is in memory at a time. */
    public static <R extends Record> FileContent content(Class<R> type, Supplier<Stream<R>> rows) {
        return out -> {
            Consumer<StringBuilder> drain = text -> {
                try {
                    out.write(text.toString().getBytes(UTF_8));
                    text.setLength(0);
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            };
            drain.accept(of(type, rows.get(), drain).text);
        };
    }

    private static <R extends Record> Tsv of(Class<R> type, Stream<R> rows, Consumer<StringBuilder> whenLong) {
        Field[] fields = Field.of(type).toArray(Field[]::new);
        Tsv table = new Tsv(Stream.of(fields).map(Field::name).toArray(String[]::new));
        rows.forEachOrdered(row -> {
            for (int c = 0; c < fields.length; c++) {
                append(fields[c].in(row), table.text).append(c + 1 < fields.length ? '\t' : '\n');
            }
            if (table.text.length() > 1 << 16) {
                whenLong.accept(table.text);
            }
        });
        return table;
    }

    /** Adds a row. Fractions get four decimal places, and NaN leaves its cell empty. A boolean is yes or no, and a list is its words. */
    public Tsv row(Object... cells) {
        for (int i = 0; i < cells.length; i++) {
            append(cells[i], text).append(i + 1 < cells.length ? '\t' : '\n');
        }
        return this;
    }

    /** Returns one value as {@link #row} writes it. */
    public static String cell(Object value) {
        return append(value, new StringBuilder()).toString();
    }

    private static StringBuilder append(@Nullable Object value, StringBuilder text) {
        if (value instanceof String words) {
            String line = oneLine(words);
            // An apostrophe stops a spreadsheet from reading a formula or a quoted field.
            return needsGuard(line) ? text.append('\'').append(line) : text.append(line);
        } else if (value instanceof Double || value instanceof Float) {
            double number = ((Number) value).doubleValue();
            return Double.isNaN(number) ? text : Decimals.append(number, text);
        } else if (value instanceof Boolean truth) {
            return text.append(truth ? "yes" : "no");
        } else if (value instanceof Enum<?> choice) {
            return text.append(choice.name().toLowerCase(Locale.ROOT).replace('_', ' '));
        } else if (value instanceof List<?> words) {
            return append(words.stream().map(String::valueOf).collect(joining(" ")), text);
        }
        return value == null ? text : text.append(oneLine(value.toString()));
    }

    private static String oneLine(String words) {
        for (int i = 0; i < words.length(); i++) {
            if (words.charAt(i) < ' ') {
                return words.replace('\t', ' ').replace('\n', ' ').replace('\r', ' ');
            }
        }
        return words;
    }

    private static boolean needsGuard(String cell) {
        int start = 0;
        // Text that looks guarded is guarded too, so that it reads back.
        while (cell.startsWith("'", start)) {
            start++;
        }
        return start < cell.length() && cell.charAt(start) <= '@' && "=+-@\"".indexOf(cell.charAt(start)) >= 0;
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
        List<String> names = fields.stream().map(Field::name).toList();
        int[] places = names.stream().mapToInt(headings::indexOf).toArray();
        if (places[0] < 0) {
            throw InputException.at(path.toString(), 1, "the heading " + names.get(0) + " is gone");
        }
        try {
            Constructor<R> maker =
                    type.getDeclaredConstructor(fields.stream().map(Field::type).toArray(Class<?>[]::new));
            maker.setAccessible(true);
            List<R> records = new ArrayList<>();
            for (Row row : rows.subList(1, rows.size())) {
                Object[] values = new Object[places.length];
                Arrays.setAll(values, c -> parse(fields.get(c), row.cell(places[c]), path, row));
                records.add(maker.newInstance(values));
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
