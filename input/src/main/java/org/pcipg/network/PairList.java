package org.pcipg.network;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.pcipg.graph.Graph;
import org.pcipg.io.InputException;

/** Pairs of numbered proteins in the order that they came, and the arcs that they make. */
final class PairList {
    private int[] ends = new int[64];
    private float[] strengths = new float[32];
    private int pairs;
    private boolean anyBelowOne;

    /** By place in {@link #ends}, whether that protein was a bait that brought down the other. */
    private final BitSet baits = new BitSet();

    /** A graph, and by arc what {@link Network} keeps of the pairs. */
    record Arcs(Graph graph, float[] strengths, BitSet pulledDown, Map<Integer, Float> weaker) {}

    boolean isEmpty() {
        return pairs == 0;
    }

    void add(int a, int b, double strength, boolean aIsBait, boolean bIsBait) {
        if (pairs == Network.MAX_PAIRS) {
            throw new InputException("a network may have at most " + Network.MAX_PAIRS + " pairs");
        }
        if (pairs == strengths.length) {
            ends = Arrays.copyOf(ends, 4 * pairs);
            strengths = Arrays.copyOf(strengths, 2 * pairs);
        }
        ends[2 * pairs] = a;
        ends[2 * pairs + 1] = b;
        if (aIsBait || bIsBait) {
            baits.set(2 * pairs, aIsBait);
            baits.set(2 * pairs + 1, bIsBait);
        }
        anyBelowOne |= (float) strength < 1;
        strengths[pairs++] = (float) strength;
    }

    /** Takes each protein's final number. A repeated pair keeps its highest strength. */
    Arcs arcs(int[] rank) {
        int[] ranked = new int[2 * pairs];
        for (int i = 0; i < ranked.length; i++) {
            ranked[i] = rank[ends[i]];
        }
        Graph graph = Graph.of(rank.length, ranked);
        BitSet pulledDown = new BitSet();
        baits.stream().forEach(i -> pulledDown.set(graph.arc(ranked[i], ranked[i ^ 1])));
        return new Arcs(graph, strengths(graph, ranked), pulledDown, weaker(graph, ranked, pulledDown));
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

    private Map<Integer, Float> weaker(Graph graph, int[] ranked, BitSet pulledDown) {
        Map<Integer, Float> scores = new HashMap<>();
        int[] reverse = pulledDown.isEmpty() ? new int[0] : graph.reverseArcs();
        for (int i = baits.nextSetBit(0); i >= 0; i = baits.nextSetBit(i + 1)) {
            int arc = graph.arc(ranked[i], ranked[i ^ 1]);
            if (pulledDown.get(reverse[arc])) {
                scores.merge(arc, strengths[i / 2], Math::max);
            }
        }
        Map<Integer, Float> weaker = new HashMap<>(scores);
        weaker.entrySet().removeIf(arc -> arc.getValue() >= scores.getOrDefault(reverse[arc.getKey()], 0f));
        return weaker;
    }
}
