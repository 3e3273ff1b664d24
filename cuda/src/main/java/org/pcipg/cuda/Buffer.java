package org.pcipg.cuda;

import java.nio.ByteBuffer;
import org.pcipg.parallel.Workers;

/** A matrix in device memory, row after row. */
record Buffer(long address, int rows, int columns, Element type) {
    enum Element {
        FLOAT(Cublas.CUDA_R_32F, 4),
        HALF(Cublas.CUDA_R_16F, 2),
        INT(Cublas.CUDA_R_32I, 4);

        final int code;
        final int bytes;

        Element(int code, int bytes) {
            this.code = code;
            this.bytes = bytes;
        }
    }

    /** The length of the struct of this name in {@code common.cu}. */
    static final int STRUCT_BYTES = 24;

    long size() {
        return (long) rows * columns;
    }

    long bytes() {
        return size() * type.bytes;
    }

    /** The threads that it takes to give each eight columns of a row. */
    long cells() {
        return (long) rows * Workers.pieces(columns, 8);
    }

    Buffer slice(int fromRow, int count) {
        return new Buffer(address + (long) fromRow * columns * type.bytes, count, columns, type);
    }

    /** The same values, in rows of another width. */
    Buffer inRowsOf(int width) {
        return new Buffer(address, (int) (size() / width), width, type);
    }

    void writeStruct(ByteBuffer to) {
        to.putLong(address).putInt(rows).putInt(columns).putInt(type.code).putInt(0);
    }
}
