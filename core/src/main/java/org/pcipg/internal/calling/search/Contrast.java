package org.pcipg.internal.calling.search;

import java.util.Arrays;
import org.pcipg.internal.calling.evidence.Interactions;
import org.pcipg.internal.calling.evidence.WeightedGraph;

/**
 * How far a set is denser than its members' degrees alone would make it. In a large, sparse network every cohesive set is.
 * In a small or dense one, any group of well-connected proteins looks cohesive, and so does the network as a whole.
 */
final class Contrast {
    private final WeightedGraph measured;
    private final double total;

    /**
     * A network that is one small clique is held against one of half its density. Proteins that are only in the background
     * could have been partners too, and so thin out what is expected.
     */
    Contrast(WeightedGraph measured, Interactions pairs) {
        this.measured = measured;
        total = Arrays.stream(measured.totals).sum()
                * (pairs.isOneSmallClique() ? 2 : 1)
                * measured.graph.size()
                / Math.max(1, pairs.connected());
    }

    /** Returns {@code 1 - exp(-x²)}, where {@code x} is the log-likelihood ratio of the set's density for each member. */
    double of(int[] members) {
        double seen = 0;
        double expected = 0;
        for (int i = 0; i < members.length; i++) {
            for (int j = 0; j < i; j++) {
                int arc = measured.graph.arc(members[i], members[j]);
                seen += arc < 0 ? 0 : Math.min(1, measured.weights[arc]);
                expected += Math.min(1, measured.totals[members[i]] * measured.totals[members[j]] / total);
            }
        }
        if (seen <= expected) {
            return 0;
        }
        double pairs = members.length * (members.length - 1) / 2.0;
        double ratio = seen * Math.log(seen / expected)
                + (seen < pairs ? (pairs - seen) * Math.log((pairs - seen) / (pairs - expected)) : 0);
        return -Math.expm1(-Math.pow(ratio / members.length, 2));
    }
}
