package org.pcipg.calling.study;

import java.util.Arrays;
import java.util.BitSet;
import org.pcipg.graph.Graph;
import org.pcipg.graph.Ints;

/** Collects pairs for a {@link Study}. A pair that comes twice keeps its higher strength. */
public final class Findings {
    private final Ints ends = new Ints();
    private final BitSet directed = new BitSet();
    private float[] strengths = new float[16];

    /** Adds a pair, whose first end may be known to be the bait. */
    public void add(int u, int v, float strength, boolean firstIsBait) {
        int pair = ends.size() / 2;
        strengths = pair < strengths.length ? strengths : Arrays.copyOf(strengths, 2 * pair);
        strengths[pair] = strength;
        if (firstIsBait) {
            directed.set(pair);
        }
        ends.add(u).add(v);
    }

    /** The self-weighted mean of the strengths. */
    public double unit() {
        double sum = 0;
        double squares = 0;
        for (float strength : strengths) {
            sum += strength;
            squares += (double) strength * strength;
        }
        return squares / sum;
    }

    /** Takes, by vertex, the network's protein, and the strength that counts as 1. */
    public Study study(int[] proteins, double unit, boolean allTested) {
        int[] pairs = ends.toArray();
        Graph graph = Graph.of(proteins.length, pairs);
        int[] reverse = graph.reverseArcs();
        float[] byArc = new float[reverse.length];
        BitSet pulledDown = new BitSet();
        for (int pair = 0; 2 * pair < pairs.length; pair++) {
            int arc = graph.arc(pairs[2 * pair], pairs[2 * pair + 1]);
            byArc[arc] = byArc[reverse[arc]] = Math.max(byArc[arc], (float) (strengths[pair] / unit));
            if (directed.get(pair)) {
                pulledDown.set(arc);
            }
        }
        return Study.of(new WeightedGraph(graph, byArc), proteins, pulledDown, allTested);
    }
}
