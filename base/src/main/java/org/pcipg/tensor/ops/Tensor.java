package org.pcipg.tensor.ops;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A matrix of floats, wherever it is stored. One that a {@link Backend} returned is valid until that is reset.
 */
public final class Tensor {
    /** Memory on a device, which stands in for the arrays here. */
    public interface Storage {
        float[] read();

        float[] readGradient();

        void write(float[] source);
    }

    private final int rows;
    private final int columns;

    /** Row after row. The array may be longer than the tensor. */
    final float[] values;

    /** Whether a parameter went into this tensor, so that the backward pass must reach it. */
    final boolean learned;

    float @Nullable [] gradient;

    private @Nullable Storage storage;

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

    /** For a back end: returns a result that exists only on its device. */
    public static Tensor in(Storage storage, int rows, int columns, boolean learned) {
        Tensor tensor = new Tensor(rows, columns, new float[0], learned);
        tensor.moveTo(storage);
        return tensor;
    }

    /** For a back end that has copied this tensor to its device. */
    public void moveTo(Storage copy) {
        storage = copy;
    }

    /** Undoes {@link #moveTo}, with the values as they now are. */
    public void moveBack() {
        float[] latest = toArray();
        gradient = learned ? gradientToArray() : null;
        storage = null;
        set(latest);
    }

    public @Nullable Storage storage() {
        return storage;
    }

    public boolean learned() {
        return learned;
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
        if (storage == null) {
            System.arraycopy(source, 0, values, 0, size());
        } else {
            storage.write(source);
        }
        return this;
    }

    /** Returns a copy of the values, row after row. */
    public float[] toArray() {
        return storage == null ? Arrays.copyOf(values, size()) : storage.read();
    }

    /** Returns a copy of the gradient, row after row. */
    public float[] gradientToArray() {
        if (storage != null) {
            return storage.readGradient();
        }
        return gradient == null ? new float[size()] : Arrays.copyOf(gradient, size());
    }

    Matrix matrix() {
        return Matrix.of(values, rows, columns);
    }
}
