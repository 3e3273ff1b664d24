package org.pcipg.comparison;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.statistics.descriptive.Quantile;

/**
 * Turns scores into p-values by scores that are known, or taken, to be noise. Scarce proteins are noisier, so each score is
 * first divided by the upper quartile of the noise among proteins that are about as abundant. The noise has too few values
 * to rank the highest scores, and without replicates it includes the real changes. So past that quartile it is taken to fall
 * exponentially, through its 95th percentile.
 */
final class Noise {
    private static final int NEIGHBOURS = 300;

    private Noise() {}

    /** All the arrays are by protein, and NaN is no score. Scores are in units of the least noise, and a scale is at least 0.1. */
    static double[] pValues(double[] scores, List<double[]> noise, double[] abundances) {
        List<Integer> ranked = IntStream.range(0, scores.length)
                .filter(u -> !Double.isNaN(scores[u]))
                .boxed()
                .sorted(Comparator.comparingDouble(u -> abundances[u]))
                .toList();
        double[] scaled = scores.clone();
        DoubleStream.Builder scaledNoise = DoubleStream.builder();
        for (int rank = 0; rank < ranked.size(); rank++) {
            int first = Math.max(0, Math.min(rank - NEIGHBOURS / 2, ranked.size() - NEIGHBOURS));
            List<Integer> near = ranked.subList(first, Math.min(ranked.size(), first + NEIGHBOURS));
            Stream<Double> around = noise.stream().flatMap(draw -> near.stream().map(u -> draw[u]));
            double scale = Math.max(0.1, quantile(around.mapToDouble(score -> score), 0.75));
            int protein = ranked.get(rank);
            scaled[protein] /= scale;
            noise.forEach(draw -> scaledNoise.add(draw[protein] / scale));
        }
        double rate = Math.log(0.25 / 0.05) / Math.max(0.25, quantile(scaledNoise.build(), 0.95) - 1);
        Arrays.setAll(scaled, u -> scaled[u] < 1 ? 1 - 0.75 * scaled[u] : 0.25 * Math.exp(rate * (1 - scaled[u])));
        return scaled;
    }

    /** It leaves out NaN, and is NaN if nothing is left. */
    static double quantile(DoubleStream values, double share) {
        return Quantile.withDefaults().evaluate(values.filter(Double::isFinite).toArray(), share);
    }

    static double median(DoubleStream values) {
        return quantile(values, 0.5);
    }
}
