package org.pcipg.statistics;

import java.util.Arrays;

/** The correction of Benjamini and Hochberg (1995) for many tests. */
public final class FalseDiscovery {
    private FalseDiscovery() {}

    /** Returns a q-value for each p-value. A NaN stays one, and does not count as a test. */
    public static double[] adjust(double[] pValues) {
        return adjust(
                pValues, Arrays.stream(pValues).filter(p -> !Double.isNaN(p)).count());
    }

    /** The same, where there were so many tests in all and those not given have a p-value of 1. */
    public static double[] adjust(double[] pValues, long tests) {
        double[] sorted =
                Arrays.stream(pValues).filter(p -> !Double.isNaN(p)).sorted().toArray();
        double[] adjusted = new double[sorted.length];
        double least = 1;
        for (int i = sorted.length - 1; i >= 0; i--) {
            least = Math.min(least, sorted[i] * tests / (i + 1));
            adjusted[i] = least;
        }
        return Arrays.stream(pValues)
                .map(p -> Double.isNaN(p) ? p : adjusted[Arrays.binarySearch(sorted, p)])
                .toArray();
    }
}
