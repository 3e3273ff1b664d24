package org.pcipg.comparison;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The chance that a protein was out of sight in the second condition: its pull-down failed or was never made, or there
 * was too little of it. Its pairs outside the complexes tell, and so does how much proteins differ in keeping theirs.
 * Where they all keep the same share, as under thinning, the chance is nearly 0.
 */
final class Visibility {
    /** How many times as deeply as usual a protein may have been measured. */
    private static final double[] DEPTHS = {0, 0.25, 0.5, 1, 2, 4};

    /** So many proteins are imagined at each depth, so that none is ever ruled out. */
    private static final double IMAGINED = 0.1;

    private static final int ROUNDS = 200;

    private final int[] pairs;
    private final int[] kept;
    private final double[] expected;

    Visibility(int proteins) {
        pairs = new int[proteins];
        kept = new int[proteins];
        expected = new double[proteins];
    }

    /** Notes a pair of a protein, the usual chance that such a pair is seen again, and whether it was. */
    void add(int protein, double chance, boolean again) {
        pairs[protein]++;
        kept[protein] += again ? 1 : 0;
        expected[protein] += chance;
    }

    /**
     * Returns the chance for each protein. One that keeps a third fewer pairs than usual may have lost any one
     * complex's with that chance, for they come and go together.
     */
    double[] hidden() {
        double[][] likelihoods = new double[pairs.length][];
        Arrays.setAll(likelihoods, this::likelihoods);
        double[] prior = prior(IntStream.range(0, pairs.length)
                .filter(protein -> pairs[protein] > 0)
                .mapToObj(protein -> likelihoods[protein])
                .toArray(double[][]::new));
        double[] hidden = new double[pairs.length];
        for (int protein = 0; protein < hidden.length; protein++) {
            double total = weigh(prior, likelihoods[protein]);
            for (int d = 0; d < DEPTHS.length; d++) {
                double shortfall = Math.max(0, 1 - chance(protein, d) / usual(protein));
                hidden[protein] += prior[d] * likelihoods[protein][d] / total * shortfall;
            }
        }
        return hidden;
    }

    private double usual(int protein) {
        return pairs[protein] == 0 ? 0.5 : expected[protein] / pairs[protein];
    }

    private double chance(int protein, int depth) {
        return Math.min(1 - Math.pow(1 - usual(protein), DEPTHS[depth]), Math.nextDown(1.0));
    }

    private double[] likelihoods(int protein) {
        double[] logs = new double[DEPTHS.length];
        Arrays.setAll(
                logs,
                d -> (kept[protein] == 0 ? 0 : kept[protein] * Math.log(chance(protein, d)))
                        + (pairs[protein] - kept[protein]) * Math.log1p(-chance(protein, d)));
        double top = Arrays.stream(logs).max().orElseThrow();
        return Arrays.stream(logs).map(log -> Math.exp(log - top)).toArray();
    }

    /** The share of the proteins at each depth, by expectation–maximisation from "all are as usual". */
    private static double[] prior(double[][] likelihoods) {
        double[] prior =
                Arrays.stream(DEPTHS).map(depth -> depth == 1 ? 1 : 1e-4).toArray();
        for (int round = 0; round < ROUNDS; round++) {
            double[] counts = new double[DEPTHS.length];
            for (double[] likelihood : likelihoods) {
                double total = weigh(prior, likelihood);
                for (int d = 0; d < counts.length; d++) {
                    counts[d] += prior[d] * likelihood[d] / total;
                }
            }
            Arrays.setAll(prior, d -> (counts[d] + IMAGINED) / (likelihoods.length + IMAGINED * DEPTHS.length));
        }
        return prior;
    }

    private static double weigh(double[] prior, double[] likelihood) {
        double total = 0;
        for (int d = 0; d < prior.length; d++) {
            total += prior[d] * likelihood[d];
        }
        return total;
    }
}
