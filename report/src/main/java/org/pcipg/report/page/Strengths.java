package org.pcipg.report.page;

import java.util.Arrays;
import org.pcipg.graph.Graph;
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

    /** The distributions are compared at so many points in each bin. */
    private static final int SLICES = 80;

    /** The network must have a strength below 1. */
    static Strengths of(Network network) {
        Graph graph = network.graph();
        int arcs = graph.end(graph.size() - 1);
        float weakest = 1;
        double odds = 0;
        for (int arc = 0; arc < arcs; arc++) {
            weakest = Math.min(weakest, network.strength(arc));
            odds += (1.0 - network.strength(arc)) / network.strength(arc);
        }
        double rate = arcs / odds;
        double from = Math.floor(10.0 * weakest) / 10;
        double width = (1 - from) / BINS;
        int[] slices = new int[BINS * SLICES];
        for (int arc = 0; arc < arcs; arc++) {
            slices[Math.min(slices.length - 1, (int) ((network.strength(arc) - from) * SLICES / width))]++;
        }
        double[] observed = new double[BINS];
        double below = 0;
        double distance = cumulative(rate, from);
        for (int i = 0; i < slices.length; i++) {
            observed[i / SLICES] += (double) slices[i] / arcs;
            below += (double) slices[i] / arcs;
            distance = Math.max(distance, Math.abs(below - cumulative(rate, from + (i + 1) * width / SLICES)));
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
