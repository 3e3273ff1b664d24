package org.pcipg.model.sites;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;

/** Draws examples in proportion to their weights. */
final class Lottery {
    private final double[] ends;

    Lottery(DoubleStream weights) {
        ends = weights.toArray();
        for (int i = 1; i < ends.length; i++) {
            ends[i] += ends[i - 1];
        }
    }

    int draw(SplittableRandom random) {
        int at = Arrays.binarySearch(ends, random.nextDouble(ends[ends.length - 1]));
        return at < 0 ? -at - 1 : at;
    }
}
