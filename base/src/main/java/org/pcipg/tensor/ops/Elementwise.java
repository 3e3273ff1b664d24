package org.pcipg.tensor.ops;

import java.util.SplittableRandom;

/** Operations on each value by itself. */
final class Elementwise {
    private static final Kernels KERNELS = Kernels.BEST;

    private Elementwise() {}

    static Tensor relu(Tape tape, Tensor x) {
        Tensor out = tape.result(x.rows(), x.columns(), x);
        tape.workers.ranges(
                x.size(),
                Tape.GRAIN,
                (from, to) -> KERNELS.gate(x.values, from, x.values, from, out.values, from, to - from));
        tape.record(out, dOut -> addGated(tape, 1, x.values, dOut, x));
        return out;
    }

    static Tensor dropout(Tape tape, Tensor x, double share, long seed) {
        Tensor out = tape.result(x.rows(), x.columns(), x);
        float[] mask = tape.buffer(x.size());
        float scale = (float) (1 / (1 - share));
        int threshold = (int) Math.round(share * (1 << 16)) - 1;
        tape.workers.ranges(x.size(), Tape.GRAIN, (from, to) -> {
            SplittableRandom random = new SplittableRandom(seed + from).split();
            long bits = 0;
            for (int i = from; i < to; i++, bits >>>= 16) {
                if (i % 4 == 0) {
                    bits = random.nextLong();
                }
                mask[i] = (float) ((int) (bits & 0xffff) - threshold);
                out.values[i] = x.values[i] * scale;
            }
            KERNELS.gate(mask, from, out.values, from, out.values, from, to - from);
        });
        tape.record(out, dOut -> addGated(tape, scale, mask, dOut, x));
        return out;
    }

    /** Gates {@code dOut} in place, which is safe because its own backward step is the last to read it. */
    private static void addGated(Tape tape, float factor, float[] gate, float[] dOut, Tensor x) {
        float[] dx = tape.gradient(x);
        tape.workers.ranges(x.size(), Tape.GRAIN, (from, to) -> {
            KERNELS.gate(gate, from, dOut, from, dOut, from, to - from);
            KERNELS.add(factor, dOut, from, dx, from, to - from);
        });
    }

    static Tensor sum(Tape tape, Tensor a, float factor, Tensor b) {
        Tensor out = tape.result(a.rows(), a.columns(), a, b);
        System.arraycopy(a.values, 0, out.values, 0, a.size());
        KERNELS.add(factor, b.values, 0, out.values, 0, a.size());
        tape.record(out, dOut -> {
            KERNELS.add(1, dOut, 0, tape.gradient(a), 0, a.size());
            KERNELS.add(factor, dOut, 0, tape.gradient(b), 0, a.size());
        });
        return out;
    }

    /** Goes through {@code exp}, which the JIT has an intrinsic for. */
    static float tanh(float x) {
        return (float) (1 - 2 / (Math.exp(2.0 * x) + 1));
    }

    static void add(double[] x, int xi, float[] y, int yi, int n) {
        for (int i = 0; i < n; i++) {
            y[yi + i] += (float) x[xi + i];
        }
    }
}
