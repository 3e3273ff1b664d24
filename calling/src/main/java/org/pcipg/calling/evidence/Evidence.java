package org.pcipg.calling.evidence;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import org.pcipg.calling.study.Constants;

/**
 * A source of evidence beside the network. It need only tell how alike two proteins are, and how much it knows of them. All its
 * terms shrink with that knowledge, so a source that knows little of a protein says little for it or against it.
 */
public interface Evidence {
    /** Its name among the coefficients. */
    String name();

    /** What users call it. */
    default String role() {
        return name();
    }

    /** Whether the network itself was made from this source. */
    default boolean madeThePairs() {
        return false;
    }

    /** The names of a pair's terms. The first is how much is known, from 0 to 1, and the second the likeness times that. */
    List<String> terms();

    double[] ofPair(int u, int v);

    /** Returns a row for each set: by default, the means of its pairs' terms. */
    default Features ofSets(IntFunction<int[]> sets) {
        return new Features(terms(), s -> within(sets.apply(s)));
    }

    /** The same for finished complexes, which are few enough to look at more closely. */
    default Features ofComplexes(IntFunction<int[]> sets) {
        return ofSets(sets);
    }

    /** The mean terms of a set's pairs. With the members in a ring, each is compared with a few that follow it. */
    default double[] within(int[] set) {
        double[] sums = new double[terms().size()];
        int steps = Math.min(set.length / 2, Constants.COMPARED / 2);
        for (int step = 1; step <= steps; step++) {
            for (int i = 0; i < set.length; i++) {
                add(ofPair(set[i], set[(i + step * (set.length / 2) / steps) % set.length]), steps * set.length, sums);
            }
        }
        return sums;
    }

    /** The mean terms of a protein's pairs with a set's other members, or with a few that are evenly spread. */
    default double[] between(int protein, int[] set) {
        int[] others = Arrays.stream(set).filter(other -> other != protein).toArray();
        double[] sums = new double[terms().size()];
        int count = Math.min(others.length, Constants.COMPARED);
        for (int i = 0; i < count; i++) {
            add(ofPair(protein, others[i * others.length / count]), count, sums);
        }
        return sums;
    }

    private static void add(double[] terms, int count, double[] means) {
        for (int j = 0; j < means.length; j++) {
            means[j] += terms[j] / count;
        }
    }

    /** The likeness in some terms, or NaN if nothing is known. */
    static double likeness(double[] terms) {
        return terms[1] / terms[0];
    }
}
