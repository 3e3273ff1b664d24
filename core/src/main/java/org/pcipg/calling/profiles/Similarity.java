package org.pcipg.calling.profiles;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.pcipg.parallel.Workers;

/** How alike two proteins elute, over all the experiments that measured both. */
record Similarity(List<Elution> elutions) {
    /** The features of a pair. Each experiment counts by how far both profiles are believed. */
    static final List<String> NAMES = List.of("coelution", "usual_coelution", "belief", "abundance_gap");

    /** Sums are divided by this power of the count: experiments add up, but less than if they were independent. */
    private static final double REDUNDANCY = 0.6;

    /** Returns the {@link #NAMES features}, which are NaN if no experiment has both proteins. */
    double[] of(int u, int v) {
        double[] sums = new double[NAMES.size()];
        int count = 0;
        for (Elution elution : elutions) {
            if (elution.has(u) && elution.has(v)) {
                double belief = elution.belief(u) * elution.belief(v);
                sums[0] += belief * elution.likeness(u, v);
                sums[1] += belief * (elution.usual(u) + elution.usual(v)) / 2;
                sums[2] += belief;
                sums[3] += belief * Math.abs(elution.logTotal(u) - elution.logTotal(v));
                count++;
            }
        }
        double divisor = Math.pow(count, REDUNDANCY);
        for (int j = 0; j < sums.length; j++) {
            sums[j] = count == 0 ? Double.NaN : sums[j] / divisor;
        }
        return sums;
    }

    /** Returns the mean features of the pairs that are known, given by their ends in turn. */
    double[] mean(int[] ends) {
        double[] sums = new double[NAMES.size()];
        int known = 0;
        for (int end = 0; end < ends.length; end += 2) {
            double[] pair = of(ends[end], ends[end + 1]);
            if (!Double.isNaN(pair[0])) {
                known++;
                Arrays.setAll(sums, j -> sums[j] + pair[j]);
            }
        }
        for (int j = 0; j < sums.length; j++) {
            sums[j] /= known;
        }
        return sums;
    }

    boolean has(int protein) {
        return elutions.stream().anyMatch(elution -> elution.has(protein));
    }

    /**
     * Shifts each protein's profiles at random, by the same share in every experiment. Proteins that meet by chance then
     * meet in every replicate, as do those that merely have the same size.
     */
    Similarity shifted(long seed, Workers workers) {
        double[] shares = new SplittableRandom(seed).doubles(elutions.get(0).proteins()).toArray();
        return new Similarity(elutions.stream().map(elution -> elution.shifted(shares, workers)).toList());
    }
}
