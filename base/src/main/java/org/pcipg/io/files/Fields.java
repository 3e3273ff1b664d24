package org.pcipg.io.files;

import java.util.AbstractMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Named values in a fixed order, ready for JSON or a spreadsheet. What has no value is null, and JSON leaves it out. */
public final class Fields extends AbstractMap<String, @Nullable Object> {
    private final Map<String, @Nullable Object> values = new LinkedHashMap<>();

    /** Returns a row's {@link Field columns}. */
    public static Fields of(Record row) {
        Fields fields = new Fields();
        Field.of(row.getClass()).forEach(field -> fields.with(field.name(), field.in(row)));
        return fields;
    }

    /** Sets a value. A fraction keeps four decimal places, a record becomes fields, and NaN and empty text are no value. */
    public Fields with(String name, @Nullable Object value) {
        values.put(name, "".equals(value) ? null : plain(value));
        return this;
    }

    private static @Nullable Object plain(@Nullable Object value) {
        if (value instanceof Double number) {
            return number.isNaN() ? null : Math.round(number * 10_000) / 10_000.0;
        } else if (value instanceof List<?> list) {
            return list.stream().map(Fields::plain).toList();
        } else if (value instanceof Record row) {
            return of(row);
        }
        return value instanceof Enum ? Tsv.cell(value) : value;
    }

    /** Sets a value, and puts it next after another. */
    public Fields after(String anchor, String name, @Nullable Object value) {
        Fields moved = new Fields();
        without(name).forEach((key, old) -> {
            moved.values.put(key, old);
            if (key.equals(anchor)) {
                moved.with(name, value);
            }
        });
        return moved;
    }

    public Fields without(String... names) {
        Stream.of(names).forEach(values::remove);
        return this;
    }

    @Override
    public @Nullable Object get(Object name) {
        return values.get(name);
    }

    @Override
    public Set<Map.Entry<String, @Nullable Object>> entrySet() {
        return values.entrySet();
    }
}
