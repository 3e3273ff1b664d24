package org.pcipg.calling;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;

/** Named columns of numbers, in which NaN stands for a value that is not known. */
public record Features(Map<String, float[]> columns) {
    /** Returns the given columns, in that order. */
    public float[][] select(List<String> names) {
        return names.stream()
                .map(name -> requireNonNull(columns.get(name), name))
                .toArray(float[][]::new);
    }
}
