package org.pcipg.statistics;

import java.util.Arrays;
import org.apache.commons.statistics.inference.AlternativeHypothesis;
import org.apache.commons.statistics.inference.TTest;

/** Welch's test that one mean is greater than another, without assuming equal variances. */
public final class Welch {
    /** A sample's size, mean and unbiased variance. */
    public record Sample(long size, double mean, double variance) {
        public static Sample of(double... values) {
            double mean = Arrays.stream(values).average().orElse(Double.NaN);
            double squares =
                    Arrays.stream(values).map(v -> (v - mean) * (v - mean)).sum();
            return new Sample(values.length, mean, squares / (values.length - 1));
        }

        /** The sample of so many ones among zeros. */
        public static Sample ofHits(long hits, long size) {
            double mean = (double) hits / size;
            return new Sample(size, mean, mean * (1 - mean) * size / (size - 1));
        }

        public double deviation() {
            return Math.sqrt(variance);
        }
    }

    private Welch() {}

    /**
     * Returns the one-sided p-value. It is NaN if either sample has fewer than two values, or if both are constant and
     * equal. Two different constants give 0 or 1, as in SciPy.
     */
    public static double greater(Sample a, Sample b) {
        if (a.size < 2 || b.size < 2) {
            return Double.NaN;
        }
        if (a.variance == 0 && b.variance == 0) {
            return a.mean == b.mean ? Double.NaN : a.mean > b.mean ? 0 : 1;
        }
        return TTest.withDefaults()
                .with(AlternativeHypothesis.GREATER_THAN)
                .test(a.mean, a.variance, a.size, b.mean, b.variance, b.size)
                .getPValue();
    }
}
