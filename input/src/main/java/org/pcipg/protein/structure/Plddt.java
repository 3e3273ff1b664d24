package org.pcipg.protein.structure;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pcipg.graph.Graph;
import org.pcipg.protein.Chain;

/**
 * Tells a predictor's confidence from the B-factors whose column it takes. Many files have no header to say which they
 * hold, but confidence rises where a chain is packed, and a B-factor falls there.
 */
final class Plddt {
    /** No predictor goes so low. A column of scores that were written for a viewer does. */
    private static final float LEAST = 5;

    /** With packing, 113 crystals correlate by -0.03 at most, and 99% of 902 AlphaFold models by over 0.2. */
    private static final double LEAST_CORRELATION = 0.1;

    private Plddt() {}

    /** Takes a file's chains with that column as their pLDDT. Returns them on a scale to 100, or without it. */
    static List<Chain> sift(List<Chain> chains, boolean measured) {
        double[] values = new double[chains.stream().mapToInt(Chain::length).sum()];
        int at = 0;
        for (Chain chain : chains) {
            for (float value : chain.plddt()) {
                values[at++] = value;
            }
        }
        DoubleSummaryStatistics range = Arrays.stream(values).summaryStatistics();
        float scale = range.getMax() <= 1 ? 100 : 1;
        boolean predicted = !measured
                && scale * range.getMin() >= LEAST
                && range.getMin() < range.getMax()
                && range.getMax() <= 100
                && correlationWithPacking(values, chains) > LEAST_CORRELATION;
        return chains.stream()
                .map(chain -> predicted ? scaled(chain, scale) : chain.withPlddt())
                .toList();
    }

    private static Chain scaled(Chain chain, float scale) {
        float[] values = chain.plddt();
        for (int i = 0; i < values.length; i++) {
            values[i] *= scale;
        }
        return chain.withPlddt(values);
    }

    private static double correlationWithPacking(double[] values, List<Chain> chains) {
        Stream<Graph> contacts = chains.stream().map(ContactGraph::of);
        double[] packing = contacts.flatMapToDouble(
                        one -> IntStream.range(0, one.size()).mapToDouble(one::degree))
                .toArray();
        return covariance(values, packing) / Math.sqrt(covariance(values, values) * covariance(packing, packing));
    }

    private static double covariance(double[] x, double[] y) {
        double sumX = 0;
        double sumY = 0;
        double products = 0;
        for (int i = 0; i < x.length; i++) {
            sumX += x[i];
            sumY += y[i];
            products += x[i] * y[i];
        }
        return products - sumX * sumY / x.length;
    }
}
