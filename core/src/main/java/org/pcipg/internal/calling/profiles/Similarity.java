package org.pcipg.internal.calling.profiles;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pcipg.internal.base.parallel.Workers;

/** How alike two proteins elute, over all the experiments that measured both. */
final class Similarity {
    /** The features of a pair. Each experiment counts by how far both profiles are believed. */
    static final List<String> NAMES = List.of("coelution", "usual_coelution", "belief", "abundance_gap");

    /** Sums are divided by this power of the count: experiments add up, but less than if they were independent. */
    private static final double REDUNDANCY = 0.6;

    private final Elution[] elutions;
    private final double[] divisors;

    Similarity(List<Elution> elutions) {
        this.elutions = elutions.toArray(Elution[]::new);
        divisors = IntStream.rangeClosed(0, elutions.size())
                .mapToDouble(count -> Math.pow(count, REDUNDANCY))
                .toArray();
    }

    /** Returns the {@link #NAMES features}, which are NaN if no experiment has both proteins. */
    double[] of(int u, int v) {
        return mean(u, v);
    }

    /** Returns the mean features of the pairs that are known, given by their ends in turn. */
    double[] mean(int... ends) {
        double[] sums = new double[NAMES.size()];
        int known = 0;
        for (int end = 0; end < ends.length; end += 2) {
            known += add(ends[end], ends[end + 1], sums) ? 1 : 0;
        }
        for (int j = 0; j < sums.length; j++) {
            sums[j] /= known;
        }
        return sums;
    }

    private boolean add(int u, int v, double[] sums) {
        double likeness = 0;
        double usual = 0;
        double beliefs = 0;
        double gap = 0;
        int count = 0;
        for (Elution elution : elutions) {
            if (elution.has(u) && elution.has(v)) {
                double belief = elution.belief(u) * elution.belief(v);
                likeness += belief * elution.likeness(u, v);
                usual += belief * (elution.usual(u) + elution.usual(v)) / 2;
                beliefs += belief;
                gap += belief * Math.abs(elution.logTotal(u) - elution.logTotal(v));
                count++;
            }
        }
        if (count > 0) {
            sums[0] += likeness / divisors[count];
            sums[1] += usual / divisors[count];
            sums[2] += beliefs / divisors[count];
            sums[3] += gap / divisors[count];
        }
        return count > 0;
    }

    /** Returns the mean {@link Elution#detail} of some pairs, as a correlation. A pair that is not known has none. */
    double detail(int... ends) {
        double total = 0;
        for (int end = 0; end < ends.length; end += 2) {
            double sum = 0;
            int count = 0;
            for (Elution elution : elutions) {
                if (elution.has(ends[end]) && elution.has(ends[end + 1])) {
                    sum += elution.detail(ends[end], ends[end + 1]);
                    count++;
                }
            }
            total += sum / divisors[Math.max(1, count)];
        }
        return Math.tanh(total / Math.max(1, ends.length / 2));
    }

    /** Returns a set's mean {@link Elution#isolation}. */
    double isolation(int[] set) {
        return Stream.of(elutions)
                .mapToDouble(elution -> elution.isolation(set))
                .filter(Double::isFinite)
                .average()
                .orElse(0);
    }

    /** The proteins that are among one's nearest in any experiment. */
    int[] nearest(int protein) {
        return elutions.length == 1
                ? elutions[0].nearest(protein)
                : Stream.of(elutions)
                        .map(elution -> elution.nearest(protein))
                        .flatMapToInt(Arrays::stream)
                        .distinct()
                        .toArray();
    }

    boolean has(int protein) {
        for (Elution elution : elutions) {
            if (elution.has(protein)) {
                return true;
            }
        }
        return false;
    }

    /**
     * Shifts each protein's profiles at random, by the same share in every experiment. Proteins that meet by chance then
     * meet in every replicate, as do those that merely have the same size.
     */
    Similarity shifted(long seed, Workers workers) {
        double[] shares =
                new SplittableRandom(seed).doubles(elutions[0].proteins()).toArray();
        return new Similarity(Stream.of(elutions)
                .map(elution -> elution.shifted(shares, workers))
                .toList());
    }
}
