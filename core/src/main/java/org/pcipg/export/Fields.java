package org.pcipg.export;

import java.util.AbstractMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.pcipg.io.Decimals;

/** Named values in a fixed order: an object in JSON, or a row of a table. */
public final class Fields extends AbstractMap<String, Object> {
    private final Map<String, Object> values = new LinkedHashMap<>();

    /** Adds a value, unless it is null or empty text. */
    public Fields with(String name, @Nullable Object value) {
        if (value != null && !value.equals("")) {
            values.put(name, value);
        }
        return this;
    }

    /** Adds all of another's values. */
    Fields and(Fields more) {
        values.putAll(more);
        return this;
    }

    /** Adds a number to four decimal places, unless it is NaN. */
    public Fields rounded(String name, double value) {
        return Double.isNaN(value) ? this : with(name, Math.round(value * 10_000) / 10_000.0);
    }

    /** Adds cells of an analysis's table as text. */
    public Fields texts(Map<String, String> row, String... names) {
        for (String name : names) {
            with(name, row.get(name));
        }
        return this;
    }

    /** Adds cells of an analysis's table as numbers. */
    public Fields numbers(Map<String, String> row, String... names) {
        for (String name : names) {
            double value = Decimals.parse(row.getOrDefault(name, ""));
            with(name, Double.isFinite(value) ? value : null);
        }
        return this;
    }

    @Override
    public @Nullable Object get(Object name) {
        return values.get(name);
    }

    @Override
    public Set<Entry<String, Object>> entrySet() {
        return values.entrySet();
    }
}
