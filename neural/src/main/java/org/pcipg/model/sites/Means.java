package org.pcipg.model.sites;

import org.pcipg.tensor.ops.Mixing;

/** Builds a weighted mean for each row in turn. */
final class Means {
    final Mixing mixing;
    private int count;

    Means(int rows, int mostTerms) {
        mixing = new Mixing(new int[rows + 1], new int[mostTerms], new float[mostTerms]);
    }

    /** Keeps the term unless its weight is negative. A branch here would often be mispredicted. */
    void add(int source, float weight) {
        mixing.sources()[count] = source;
        mixing.weights()[count] = weight;
        count += 1 - (Float.floatToRawIntBits(weight) >>> 31);
    }

    /** Ends a row and returns its total weight. A mean of little weight fades, so it never jumps as a term comes in. */
    float close(int row) {
        float[] weights = mixing.weights();
        float total = 0;
        for (int term = mixing.starts()[row]; term < count; term++) {
            total += weights[term];
        }
        float scale = 1.5f / (total + 1);
        for (int term = mixing.starts()[row]; term < count; term++) {
            weights[term] *= scale;
        }
        mixing.starts()[row + 1] = count;
        return total;
    }
}
