package org.pcipg.network;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.pcipg.graph.Graph;
import org.pcipg.io.InputException;

/** Pairs of numbered proteins in the order that they came, and the arcs that they make. */
final class PairList {
    private int[] ends = new int[64];
    private float[] strengths = new float[32];
    private int pairs;
    private boolean anyBelowOne;

    /** By pair, whether its first protein was a bait that brought down the other. */
    private final BitSet baits = new BitSet();

    /** A graph and, by arc, the strengths, the pull-downs, and the score of the weaker pull-down of a reciprocal pair. */
    record Arcs(Graph graph, float[] strengths, BitSet pulledDown, Map<Integer, Float> weaker) {}

    boolean isEmpty() {
        return pairs == 0;
    }

    void add(int a, int b, double strength, boolean aIsBait) {
        if (pairs == Network.MAX_PAIRS) {
            throw new InputException("a network may have at most " + Network.MAX_PAIRS + " pairs");
        }
        if (pairs == strengths.length) {
            ends = Arrays.copyOf(ends, 4 * pairs);
            strengths = Arrays.copyOf(strengths, 2 * pairs);
        }
        ends[2 * pairs] = a;
        ends[2 * pairs + 1] = b;
        if (aIsBait) {
            baits.set(pairs);
        }
        anyBelowOne |= (float) strength < 1;
        strengths[pairs++] = (float) strength;
    }

    /** Takes each protein's final number. A repeated pair keeps its highest strength. */
    Arcs arcs(int[] rank) {
        int[] ranked = new int[2 * pairs];
        Arrays.setAll(ranked, i -> rank[ends[i]]);
        Graph graph = Graph.of(rank.length, ranked);
        IntUnaryOperator arc = end -> graph.arc(ranked[end], ranked[end ^ 1]);
        BitSet pulledDown = new BitSet();
        baits.stream().forEach(pair -> pulledDown.set(arc.applyAsInt(2 * pair)));
        Map<Integer, Float> scores = new HashMap<>();
        baits.stream()
                .filter(pair -> pulledDown.get(arc.applyAsInt(2 * pair + 1)))
                .forEach(pair -> scores.merge(arc.applyAsInt(2 * pair), strengths[pair], Math::max));
        int[] reverse = scores.isEmpty() ? new int[0] : graph.reverseArcs();
        Map<Integer, Float> weaker = new HashMap<>(scores);
        weaker.keySet().removeIf(one -> scores.getOrDefault(one, 0f) >= scores.getOrDefault(reverse[one], 0f));
        return new Arcs(graph, strengths(graph, ranked), pulledDown, weaker);
    }

    /** Returns none if all are 1. */
    private float[] strengths(Graph graph, int[] ranked) {
        if (!anyBelowOne) {
            return new float[0];
        }
        float[] byArc = new float[graph.arcCount()];
        int[] reverse = graph.reverseArcs();
        for (int pair = 0; pair < pairs; pair++) {
            int arc = graph.arc(ranked[2 * pair], ranked[2 * pair + 1]);
            byArc[arc] = byArc[reverse[arc]] = Math.max(byArc[arc], strengths[pair]);
        }
        return IntStream.range(0, byArc.length).anyMatch(arc -> byArc[arc] < 1) ? byArc : new float[0];
    }
}
