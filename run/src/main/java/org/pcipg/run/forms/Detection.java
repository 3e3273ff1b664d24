package org.pcipg.run.forms;

import java.util.Arrays;

/**
 * How likely a study was to find each pair among some proteins. Each has a yield as a bait, which is 0 if it never was one, and a
 * visibility as a prey. So a missing pair counts only as far as a good bait failed to bring down a prey that others saw.
 */
final class Detection {
    /** The share of its chance that a pair keeps if its proteins lie in different arms. */
    private static final double LEAK = 0.04;

    /** The trials at the mean rate that each protein is credited with, so that a few pairs never make a rate certain. */
    private static final double PRIOR_TRIALS = 1;

    private static final double HIGHEST_RATE = 0.95;
    private static final int UPDATES = 12;

    private final boolean[][] linked;
    private final int[][] directions;
    private final double[] yields;
    private final double[] visibilities;

    /**
     * Fits the rates by expectation maximisation, to all pairs but those between arms.
     *
     * @param arms by protein, its arm, or {@link Arms#CORE}
     */
    Detection(Sample sample, int[] arms) {
        linked = sample.linked();
        directions = sample.directions();
        yields = new double[arms.length];
        visibilities = new double[arms.length];
        Arrays.setAll(yields, u -> sample.baits()[u] ? 0.5 : 0);
        Arrays.fill(visibilities, 0.8);
        for (int update = 0; update < UPDATES; update++) {
            update(arms);
        }
    }

    /** A bait finds a prey if both succeed. Each tested pair credits them with the chance that they did. Tables often give a reciprocal pair once, so the reverse of a pull-down counts as unknown. */
    private void update(int[] arms) {
        int size = arms.length;
        double[] pulls = new double[size];
        double[] sightings = new double[size];
        int[] asBait = new int[size];
        int[] asPrey = new int[size];
        for (int bait = 0; bait < size; bait++) {
            for (int prey = 0; prey < size && yields[bait] > 0; prey++) {
                if (bait != prey && directions[bait][prey]>=0 && !Arms.areApart(arms[bait], arms[prey])) {
                    double both = yields[bait] * visibilities[prey];
                    double found = directions[bait][prey]>0?1:linked[bait][prey] ? both / chance(bait, prey) : 0;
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

    private static void estimate(double[] successes, int[] trials, double[] rates) {
        double mean = (Arrays.stream(successes).sum() + 1) / (Arrays.stream(trials).sum() + 2);
        Arrays.setAll(rates, u -> rates[u] == 0 ? 0 : Math.min(HIGHEST_RATE, (successes[u] + PRIOR_TRIALS * mean) / (trials[u] + PRIOR_TRIALS)));
    }

    /** The chance that either of two proteins of one particle brought down the other. */
    double chance(int u, int v) {
        return 1 - (1 - yields[u] * visibilities[v]) * (1 - yields[v] * visibilities[u]);
    }

    /** The logarithm of how much likelier what was seen of a pair is if its proteins never meet. It is 0 if untested. */
    double apart(int u, int v) {
        double chance = chance(u, v);
        return Math.log(linked[u][v] ? LEAK : (1 - LEAK * chance) / (1 - chance));
    }

    double logLikelihood(int[] arms) {
        double sum = 0;
        for (int u = 0; u < arms.length; u++) {
            for (int v = 0; v < u; v++) {
                double chance = chance(u, v) * (Arms.areApart(arms[u], arms[v]) ? LEAK : 1);
                sum += Math.log(linked[u][v] ? chance : 1 - chance);
            }
        }
        return sum;
    }
}
