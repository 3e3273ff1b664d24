package org.pcipg.run.forms;

import java.util.Arrays;
import org.pcipg.calling.study.Study;

/**
 * How likely a study was to find each pair among some proteins. Each has a yield as a bait, which is 0 if it never was one, and a
 * visibility as a prey. So a missing pair counts only as far as a good bait failed to bring down a prey that others saw.
 */
final class Detection {
    /** The share of its chance that a pair keeps if its proteins lie in different arms. */
    private static final double LEAK = 0.04;

    private static final double HIGHEST_RATE = 0.95;
    private static final int UPDATES = 12;

    /** By pair, the logarithm of how much likelier what was seen is if its proteins never meet. It is 0 if untested. */
    final double[][] apart;

    final double logLikelihood;
    private final double[] yields;
    private final double[] visibilities;

    /** Fits the rates by expectation maximisation, to all pairs but those between arms. Proteins go by their places in the pool. */
    Detection(Study study, int[] pool, int[][] arcs, int[] arms) {
        yields = Arrays.stream(pool)
                .mapToDouble(protein -> study.isPrey(protein) ? 0 : 0.5)
                .toArray();
        visibilities = Arrays.stream(pool).mapToDouble(protein -> 0.8).toArray();
        for (int update = 0; update < UPDATES; update++) {
            update(study, arcs, arms);
        }
        apart = new double[pool.length][pool.length];
        double sum = 0;
        for (int u = 0; u < pool.length; u++) {
            for (int v = 0; v < u; v++) {
                double chance = chance(u, v);
                apart[u][v] = apart[v][u] = Math.log(arcs[u][v] >= 0 ? LEAK : (1 - LEAK * chance) / (1 - chance));
                sum += Math.log(arcs[u][v] >= 0 ? chance : 1 - chance) + (areApart(arms, u, v) ? apart[u][v] : 0);
            }
        }
        logLikelihood = sum;
    }

    /**
     * A bait finds a prey if both succeed, and each tested pair credits them with the chance that they did. Tables often give a
     * reciprocal pair once, so the reverse of a pull-down counts as unknown.
     */
    private void update(Study study, int[][] arcs, int[] arms) {
        double[] pulls = new double[arms.length];
        double[] sightings = new double[arms.length];
        int[] asBait = new int[arms.length];
        int[] asPrey = new int[arms.length];
        for (int bait = 0; bait < arms.length; bait++) {
            for (int prey = 0; prey < arms.length && yields[bait] > 0; prey++) {
                int direction = arcs[bait][prey] < 0 ? 0 : study.direction(arcs[bait][prey]);
                if (bait != prey && direction >= 0 && !areApart(arms, bait, prey)) {
                    double both = yields[bait] * visibilities[prey];
                    double found = direction > 0 ? 1 : arcs[bait][prey] >= 0 ? both / chance(bait, prey) : 0;
                    pulls[bait] += found + (1 - found) * (yields[bait] - both) / (1 - both);
                    sightings[prey] += found + (1 - found) * (visibilities[prey] - both) / (1 - both);
                    asBait[bait]++;
                    asPrey[prey]++;
                }
            }
        }
        estimate(pulls, asBait, yields);
        estimate(sightings, asPrey, visibilities);
    }

    /** Each protein gets one more trial at the mean rate, so that a few pairs never make its own certain. */
    private static void estimate(double[] successes, int[] trials, double[] rates) {
        double mean =
                (Arrays.stream(successes).sum() + 1) / (Arrays.stream(trials).sum() + 2);
        Arrays.setAll(rates, u -> rates[u] == 0 ? 0 : Math.min(HIGHEST_RATE, (successes[u] + mean) / (trials[u] + 1)));
    }

    /** The chance that either of two proteins of one particle brought down the other. */
    private double chance(int u, int v) {
        return 1 - (1 - yields[u] * visibilities[v]) * (1 - yields[v] * visibilities[u]);
    }

    private static boolean areApart(int[] arms, int u, int v) {
        return arms[u] != arms[v] && arms[u] != Arms.CORE && arms[v] != Arms.CORE;
    }
}
