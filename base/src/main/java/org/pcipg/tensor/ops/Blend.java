package org.pcipg.tensor.ops;

import java.util.Arrays;

/** A weighted sum of rows, collected term by term and then formed in registers. */
final class Blend {
    private float[] weights = new float[64];
    private int[] starts = new int[64];
    private int count;

    /** Adds the run that begins at {@code start}. */
    void add(float weight, int start) {
        if (count == starts.length) {
            weights = Arrays.copyOf(weights, 2 * count);
            starts = Arrays.copyOf(starts, 2 * count);
        }
        weights[count] = weight;
        starts[count++] = start;
    }

    /** Writes the sum of the added runs of {@code x} into {@code y}, and starts afresh. */
    void write(float[] x, float[] y, int yi, int n) {
        Kernels.BEST.blend(count, weights, starts, x, y, yi, n);
        count = 0;
    }
}
