package org.pcipg.internal.calling.evidence;

import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.pcipg.calling.Coefficients;
import org.pcipg.io.InputException;

/** Named columns of numbers, in which NaN stands for a value that is not known. */
public record Features(Map<String, float[]> columns) {
    public static final Features NONE = new Features(Map.of());

    /** Takes the columns from rows that have a value for each name. */
    public static Features of(List<String> names, List<double[]> rows) {
        float[][] columns = new float[names.size()][rows.size()];
        for (int row = 0; row < rows.size(); row++) {
            double[] values = rows.get(row);
            for (int j = 0; j < columns.length; j++) {
                columns[j][row] = (float) values[j];
            }
        }
        return of(names, columns);
    }

    /** Takes a column for each name. */
    public static Features of(List<String> names, float[]... columns) {
        Map<String, float[]> named = new LinkedHashMap<>();
        for (int j = 0; j < columns.length; j++) {
            named.put(names.get(j), columns[j]);
        }
        return new Features(named);
    }

    public static Features of(String name, float[] column) {
        return new Features(Map.of(name, column));
    }

    public List<String> names() {
        return List.copyOf(columns.keySet());
    }

    public float[] column(String name) {
        float[] column = columns.get(name);
        if (column == null) {
            throw new InputException("the coefficients name an unknown feature, " + InputException.quote(name));
        }
        return column;
    }

    public int rowCount() {
        return columns.values().stream()
                .findFirst()
                .map(column -> column.length)
                .orElse(0);
    }

    /** Returns these columns and then another's. */
    public Features and(Features more) {
        Map<String, float[]> all = new LinkedHashMap<>(columns);
        all.putAll(more.columns);
        return new Features(all);
    }

    /** Returns these rows and then another's, which has the same columns. */
    public Features above(Features more) {
        Map<String, float[]> all = new LinkedHashMap<>();
        columns.forEach((name, column) -> all.put(
                name,
                FloatBuffer.allocate(column.length + more.rowCount())
                        .put(column)
                        .put(more.column(name))
                        .array()));
        return new Features(all);
    }

    /** Returns some of the rows. */
    public Features rows(int[] rows) {
        Map<String, float[]> some = new LinkedHashMap<>();
        columns.forEach((name, column) -> {
            float[] values = new float[rows.length];
            for (int i = 0; i < rows.length; i++) {
                values[i] = column[rows[i]];
            }
            some.put(name, values);
        });
        return new Features(some);
    }

    /** Returns each row's sum of features times coefficients, which is NaN where one of its features is. */
    public float[] logits(Map<String, Double> coefficients) {
        float[] logits = new float[rowCount()];
        Arrays.fill(
                logits, coefficients.getOrDefault(Coefficients.INTERCEPT, 0.0).floatValue());
        for (Map.Entry<String, Double> term : new TreeMap<>(coefficients).entrySet()) {
            if (!term.getKey().equals(Coefficients.INTERCEPT)) {
                float slope = term.getValue().floatValue();
                float[] column = column(term.getKey());
                for (int row = 0; row < logits.length; row++) {
                    logits[row] += slope * column[row];
                }
            }
        }
        return logits;
    }

    public static double probability(double logit) {
        return 1 / (1 + Math.exp(-logit));
    }
}
