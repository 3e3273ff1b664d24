package org.pcipg.tensor.ops;

/** A window on an array: element {@code (i, j)} is {@code data[offset + i * rowStride + j * columnStride]}. */
record Matrix(float[] data, int offset, int rows, int columns, int rowStride, int columnStride) {
    /** Rows laid end to end from the start of the array. */
    static Matrix of(float[] data, int rows, int columns) {
        return new Matrix(data, 0, rows, columns, columns, 1);
    }

    /** A row of zeros. */
    static Matrix zeros(int columns) {
        return of(new float[columns], 1, columns);
    }

    int index(int row, int column) {
        return offset + row * rowStride + column * columnStride;
    }

    Matrix transposed() {
        return new Matrix(data, offset, columns, rows, columnStride, rowStride);
    }

    Matrix rows(int from, int to) {
        return new Matrix(data, index(from, 0), to - from, columns, rowStride, columnStride);
    }

    Matrix columns(int from, int to) {
        return new Matrix(data, index(0, from), rows, to - from, rowStride, columnStride);
    }
}
