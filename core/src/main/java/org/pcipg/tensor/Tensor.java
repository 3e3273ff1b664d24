package org.pcipg.tensor;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A matrix of floats, wherever it is stored. One that a {@link Tape} returned is valid until that tape is reset.
 */
public final class Tensor {
    private final int rows;
    private final int columns;

    /** Row after row. The array may be longer than the tensor. */
    final float[] values;

    /** Whether a parameter went into this tensor, so that the backward pass must reach it. */
    final boolean learned;

    float @Nullable [] gradient;

    Tensor(int rows, int columns, float[] values, boolean learned) {
        this.rows = rows;
        this.columns = columns;
        this.values = values;
        this.learned = learned;
    }

    /** Returns a tensor of zeros that takes no gradient. */
    public static Tensor constant(int rows, int columns) {
        return new Tensor(rows, columns, new float[Math.multiplyExact(rows, columns)], false);
    }

    /** Returns a tensor of zeros that collects its gradient until an optimiser uses it. */
    public static Tensor parameter(int rows, int columns) {
        Tensor parameter = new Tensor(rows, columns, new float[Math.multiplyExact(rows, columns)], true);
        parameter.gradient = new float[rows * columns];
        return parameter;
    }

    public int rows() {
        return rows;
    }

    public int columns() {
        return columns;
    }

    public int size() {
        return rows * columns;
    }

    /** Copies in the values, row after row, and returns this tensor. */
    public Tensor set(float[] source) {
        if (source.length != size()) {
            throw new IllegalArgumentException(source.length + " values for a tensor of " + rows + " by " + columns);
        }
        System.arraycopy(source, 0, values, 0, size());
        return this;
    }

    /** Overwrites the given rows with those of {@code source}, outside any tape. */
    public void setRows(int[] places, Tensor source) {
        for (int i = 0; i < places.length; i++) {
            System.arraycopy(source.values, i * columns, values, places[i] * columns, columns);
        }
    }

    /** Returns a copy of the values, row after row. */
    public float[] toArray() {
        return Arrays.copyOf(values, size());
    }

    /** Returns a copy of the gradient, row after row. */
    public float[] gradientToArray() {
        return gradient == null ? new float[size()] : Arrays.copyOf(gradient, size());
    }

    Matrix matrix() {
        return Matrix.of(values, rows, columns);
    }
}
