package org.pcipg.tensor.ops;

import java.util.List;

/**
 * A constant sparse matrix, which gives each row a weighted sum of other rows.
 *
 * @param starts the terms of row {@code i} are those from {@code starts[i]} up to {@code starts[i + 1]}
 * @param sources for each term, the row that it takes
 */
public record Mixing(int[] starts, int[] sources, float[] weights) {
    /** Each row of {@code x}, followed by what each mixing makes for it. */
    public static Tensor beside(Tape tape, Tensor x, List<Mixing> mixings) {
        int width = x.columns();
        int stride = (1 + mixings.size()) * width;
        Tensor out = tape.result(x.rows(), stride, x);
        for (int i = 0; i < x.rows(); i++) {
            System.arraycopy(x.values, i * width, out.values, i * stride, width);
        }
        for (int m = 0; m < mixings.size(); m++) {
            Kernels.BEST.mix(mixings.get(m), x.values, out.values, (m + 1) * width, stride, width);
        }
        tape.record(out, dOut -> {
            float[] dx = tape.gradient(x);
            for (int i = 0; i < x.rows(); i++) {
                Kernels.BEST.add(1, dOut, i * stride, dx, i * width, width);
                for (int m = 0; m < mixings.size(); m++) {
                    mixings.get(m).scatter(i, dOut, i * stride + (m + 1) * width, dx, width);
                }
            }
        });
        return out;
    }

    private void scatter(int row, float[] dOut, int at, float[] dx, int width) {
        for (int term = starts[row]; term < starts[row + 1]; term++) {
            Kernels.BEST.add(weights[term], dOut, at, dx, sources[term] * width, width);
        }
    }
}
