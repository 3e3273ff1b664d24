package org.pcipg.graph;

import java.util.Arrays;

/** A growing list of whole numbers, without a box for each. */
public final class Ints {
    private int[] values = new int[16];
    private int size;

    public Ints add(int value) {
        if (size == values.length) {
            values = Arrays.copyOf(values, 2 * size);
        }
        values[size++] = value;
        return this;
    }

    public int size() {
        return size;
    }

    public int[] toArray() {
        return Arrays.copyOf(values, size);
    }
}
