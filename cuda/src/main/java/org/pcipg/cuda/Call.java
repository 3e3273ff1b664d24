package org.pcipg.cuda;

import com.sun.jna.Memory;
import com.sun.jna.Pointer;
import java.nio.ByteBuffer;
import java.util.List;
import org.pcipg.io.files.Setting;
import org.pcipg.tensor.ops.DeviceException;

/** A piece of work for the stream. Equal calls do the same work on the same memory. */
interface Call {
    void issue(Context context);

    /**
     * A kernel of ours.
     *
     * @param arguments numbers, booleans, buffers, and lists of buffers, which stand for structs of them
     */
    record Launch(String kernel, long threads, List<Object> arguments) implements Call {
        private static final int BLOCK = 256;

        /** Room for the widest argument, a struct of three buffers. */
        private static final int ROOM = 3 * Buffer.STRUCT_BYTES;

        public Launch {
            if (threads > Integer.MAX_VALUE - BLOCK) {
                throw new DeviceException(
                        "this input is too large for a GPU. Use the default profile, or " + Setting.DEVICE + " cpu");
            }
        }

        @Override
        public void issue(Context context) {
            int table = Long.BYTES * (arguments.size() + 1);
            try (Memory memory = new Memory(table + (long) ROOM * arguments.size())) {
                ByteBuffer bytes = memory.getByteBuffer(0, memory.size()).putLong(table - Long.BYTES, 0);
                for (int i = 0; i < arguments.size(); i++) {
                    bytes.putLong(Long.BYTES * i, Pointer.nativeValue(memory) + table + (long) ROOM * i);
                    write(arguments.get(i), bytes.position(table + ROOM * i));
                }
                int blocks = (int) ((threads + BLOCK - 1) / BLOCK);
                context.driver.cuLaunchKernel(
                        context.kernel(kernel), blocks, 1, 1, BLOCK, 1, 1, 0, context.stream, memory, 0);
            }
        }

        private static void write(Object argument, ByteBuffer to) {
            if (argument instanceof Buffer buffer) {
                buffer.writeStruct(to);
            } else if (argument instanceof List<?> members) {
                members.forEach(member -> write(member, to));
            } else if (argument instanceof Boolean flag) {
                to.putInt(flag ? 1 : 0);
            } else if (argument instanceof Float number) {
                to.putFloat(number);
            } else {
                to.putInt((Integer) argument);
            }
        }
    }

    /** {@code c = scale a b}, or that added to {@code c}. The factors are of one type, and either may be transposed. */
    record Product(Buffer c, float scale, Buffer a, boolean flipA, Buffer b, boolean flipB, boolean adding)
            implements Call {
        /** cuBLAS goes column by column, and so sees our matrices transposed. It is asked for {@code cᵀ = bᵀ aᵀ}. */
        @Override
        public void issue(Context context) {
            context.cublas.cublasGemmEx(
                    context.products,
                    flipB ? Cublas.CUBLAS_OP_T : Cublas.CUBLAS_OP_N,
                    flipA ? Cublas.CUBLAS_OP_T : Cublas.CUBLAS_OP_N,
                    c.columns(),
                    c.rows(),
                    flipA ? a.rows() : a.columns(),
                    new float[] {scale},
                    b.address(),
                    b.type().code,
                    b.columns(),
                    a.address(),
                    a.type().code,
                    a.columns(),
                    new float[] {adding ? 1 : 0},
                    c.address(),
                    c.type().code,
                    c.columns(),
                    Cublas.CUBLAS_COMPUTE_32F,
                    Cublas.CUBLAS_GEMM_DEFAULT);
        }
    }
}
