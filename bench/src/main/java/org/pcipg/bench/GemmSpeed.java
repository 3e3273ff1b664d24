package org.pcipg.bench;

import com.sun.jna.Library;
import com.sun.jna.Memory;
import com.sun.jna.Native;
import com.sun.jna.Pointer;
import java.util.Random;
import org.pcipg.internal.base.parallel.Workers;
import org.pcipg.internal.base.tensor.Tape;
import org.pcipg.internal.base.tensor.Tensor;

/** Our matrix product beside the system's OpenBLAS, which works on native memory and so pays for no copy. */
final class GemmSpeed {
    private static final int RUNS = 40;
    private static final int ROW_MAJOR = 101;
    private static final int AS_IT_IS = 111;
    private static final int[][] SHAPES = {{1622, 512, 2048}, {1622, 2048, 512}, {1024, 1024, 1024}, {50_000, 256, 128}
    };

    /** The two calls that we need, under their C names. */
    @SuppressWarnings("MemberName")
    interface OpenBlas extends Library {
        void openblas_set_num_threads(int threads);

        void cblas_sgemm(
                int order,
                int flipA,
                int flipB,
                int m,
                int n,
                int k,
                float alpha,
                Pointer a,
                int lda,
                Pointer b,
                int ldb,
                float beta,
                Pointer c,
                int ldc);
    }

    private GemmSpeed() {}

    static void run() {
        OpenBlas blas = Native.load("openblas", OpenBlas.class);
        Bench.print("threads\tm\tk\tn\tpcipg_gflops\topenblas_gflops\tratio");
        for (int threads : new int[] {1, Runtime.getRuntime().availableProcessors()}) {
            blas.openblas_set_num_threads(threads);
            try (Workers workers = new Workers(threads)) {
                for (int[] shape : SHAPES) {
                    compare(blas, workers, shape[0], shape[1], shape[2]);
                }
            }
        }
    }

    private static void compare(OpenBlas blas, Workers workers, int m, int k, int n) {
        Tensor a = filled(m, k);
        Tensor b = filled(k, n);
        Tape tape = new Tape(workers);
        double ours = 2.0
                * m
                * k
                * n
                / fastest(RUNS, () -> {
                    tape.reset();
                    tape.product(a, b);
                });
        try (Memory x = copy(a);
                Memory y = copy(b);
                Memory z = new Memory(4L * m * n)) {
            double theirs = 2.0
                    * m
                    * k
                    * n
                    / fastest(
                            RUNS,
                            () -> blas.cblas_sgemm(ROW_MAJOR, AS_IT_IS, AS_IT_IS, m, n, k, 1, x, k, y, n, 0, z, n));
            Bench.print("%d\t%d\t%d\t%d\t%.0f\t%.0f\t%.2f", workers.threads(), m, k, n, ours, theirs, ours / theirs);
        }
    }

    private static Tensor filled(int rows, int columns) {
        Random random = new Random(1);
        float[] values = new float[rows * columns];
        for (int i = 0; i < values.length; i++) {
            values[i] = random.nextFloat();
        }
        return Tensor.constant(rows, columns).set(values);
    }

    private static Memory copy(Tensor tensor) {
        Memory memory = new Memory(4L * tensor.size());
        memory.write(0, tensor.toArray(), 0, tensor.size());
        return memory;
    }

    /** Nanoseconds for the fastest of several runs. */
    static long fastest(int runs, Runnable job) {
        long best = Long.MAX_VALUE;
        for (int run = 0; run < runs; run++) {
            long start = System.nanoTime();
            job.run();
            best = Math.min(best, System.nanoTime() - start);
        }
        return best;
    }
}
