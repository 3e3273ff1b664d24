package org.pcipg.tensor.ops;

import org.jspecify.annotations.Nullable;

/** Matrix products. */
final class Product {
    private Product() {}

    static Tensor apply(Tape tape, Tensor a, boolean flipA, Tensor b, boolean flipB, @Nullable Tensor bias) {
        Matrix left = flipA ? a.matrix().transposed() : a.matrix();
        Matrix right = flipB ? b.matrix().transposed() : b.matrix();
        int rows = left.rows();
        int width = right.columns();
        Tensor out = tape.result(rows, width, a, b, bias == null ? b : bias);
        Gemm.multiply(tape.workers, left, right, bias == null ? Matrix.zeros(width) : bias.matrix(), out.matrix());

        tape.record(out, gradient -> {
            Matrix dOut = Matrix.of(gradient, rows, width);
            if (a.learned) {
                addGradient(tape, a, flipA, dOut, right.transposed());
            }
            if (b.learned) {
                addGradient(tape, b, flipB, left.transposed(), dOut);
            }
            if (bias != null && bias.learned) {
                double[] sums = tape.workers.sum(rows, Tape.rowGrain(width), width, (from, to, sum) -> {
                    for (int i = from; i < to; i++) {
                        Kernels.BEST.add(1, gradient, i * width, sum, 0, width);
                    }
                });
                Elementwise.add(sums, 0, tape.gradient(bias), 0, width);
            }
        });
        return out;
    }

    private static void addGradient(Tape tape, Tensor factor, boolean flipped, Matrix a, Matrix b) {
        Matrix start = factor.gradient == null ? Matrix.zeros(factor.columns()) : null;
        Matrix gradient = Matrix.of(tape.gradientToOverwrite(factor), factor.rows(), factor.columns());
        Gemm.multiply(tape.workers, flipped ? b.transposed() : a, flipped ? a.transposed() : b, start, gradient);
    }
}
