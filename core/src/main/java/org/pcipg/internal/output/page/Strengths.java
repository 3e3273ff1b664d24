package org.pcipg.internal.output.page;

import java.nio.FloatBuffer;
import java.util.Arrays;
import org.pcipg.network.Network;

/**
 * A histogram of the measured strengths, beside the paper's model of them (§3.1): {@code (1 − s) / s} is exponential.
 *
 * @param from where the first of the equal bins starts; the last ends at 1
 * @param rate the exponential's rate of greatest likelihood
 * @param observed the share of the pairs in each bin
 * @param expected the share that the exponential puts there
 * @param distance the largest gap between the two cumulative distributions, as Kolmogorov and Smirnov take it
 */
record Strengths(double from, double rate, double[] observed, double[] expected, double distance) {
    private static final int BINS = 25;

    /** The network must have a strength below 1. */
    static Strengths of(Network network) {
        float[] all = new float[network.edgeCount()];
        FloatBuffer filling = FloatBuffer.wrap(all);
        network.forEachEdge((u, v, arc) -> filling.put(network.strength(arc)));
        Arrays.sort(all);
        double odds = 0;
        for (float strength : all) {
            odds += (1.0 - strength) / strength;
        }
        double rate = all.length / odds;
        double from = Math.floor(10.0 * all[0]) / 10;
        double width = (1 - from) / BINS;
        double[] observed = new double[BINS];
        double distance = 0;
        for (int i = 0; i < all.length; i++) {
            observed[Math.min(BINS - 1, (int) ((all[i] - from) / width))] += 1.0 / all.length;
            double below = all.length * cumulative(rate, all[i]);
            distance = Math.max(distance, Math.max(below - i, i + 1 - below) / all.length);
        }
        double[] expected = new double[BINS];
        Arrays.setAll(
                expected, bin -> cumulative(rate, from + (bin + 1) * width) - cumulative(rate, from + bin * width));
        return new Strengths(from, rate, observed, expected, distance);
    }

    /** The chance of a strength up to {@code s}. */
    private static double cumulative(double rate, double s) {
        return StrictMath.exp(-rate * (1 - s) / s);
    }
}
