package org.pcipg.internal.calling.evidence;

import java.util.HashSet;
import java.util.Set;
import java.util.SplittableRandom;
import org.pcipg.internal.base.graph.Graph;

/**
 * Makes networks that are like a measured one and hold no complex. Each edge keeps its strength and direction, and edges
 * swap ends, so that every protein keeps its number of partners and every bait its number of preys.
 *
 * <p>A small or dense network can barely be rewired. If at most 20 proteins have partners, or over half of the edges
 * survive the swaps, the decoy has only the same density: its pairs are drawn at random, though a bait keeps its own.
 */
final class Decoys {
    /** Each edge swaps once, if so many tries find it another to swap with. */
    private static final int TRIES = 8;

    private final Interactions real;
    private final Graph graph;
    private final SplittableRandom random;

    /** By edge, its arc in the real network: from the bait, if it has one. */
    private final int[] arcs;

    /** By edge, its places in its two ends' lists of partners. */
    private final int[] near;

    private final int[] far;

    /** By edge, whether neither end was the only bait. */
    private final boolean[] flippable;

    /** By place, whose list it is in and whom it names. */
    private final int[] owners;

    private final int[] partners;

    private Decoys(Interactions real, long seed) {
        this.real = real;
        graph = real.graph();
        random = new SplittableRandom(seed);
        int[] reverse = graph.reverseArcs();
        arcs = new int[reverse.length / 2];
        far = new int[arcs.length];
        flippable = new boolean[arcs.length];
        partners = new int[reverse.length];
        owners = new int[reverse.length];
        for (int arc = 0, edge = 0; arc < reverse.length; arc++) {
            partners[arc] = owners[reverse[arc]] = graph.target(arc);
            boolean undirected = real.pulledDown(arc) == real.pulledDown(reverse[arc]);
            if (undirected ? arc < reverse[arc] : real.pulledDown(arc)) {
                arcs[edge] = arc;
                far[edge] = reverse[arc];
                flippable[edge++] = undirected;
            }
        }
        near = arcs.clone();
    }

    static Interactions of(Interactions real, long seed) {
        Decoys decoy = new Decoys(real, seed);
        int[] ends = decoy.rewired();
        return decoy.joining(decoy.barelyDiffers(ends) ? decoy.drawn() : ends);
    }

    private int[] rewired() {
        int[] ends = new int[2 * arcs.length];
        for (int edge = 0; edge < arcs.length; edge++) {
            int tries = 0;
            while (tries < TRIES && !swapped(edge, random.nextInt(arcs.length))) {
                tries++;
            }
        }
        for (int edge = 0; edge < arcs.length; edge++) {
            ends[2 * edge] = owners[near[edge]];
            ends[2 * edge + 1] = owners[far[edge]];
        }
        return ends;
    }

    private boolean swapped(int edge, int other) {
        if (flippable[other] && random.nextBoolean()) {
            int place = near[other];
            near[other] = far[other];
            far[other] = place;
        }
        if (!canJoin(near[edge], far[other]) || !canJoin(near[other], far[edge])) {
            return false;
        }
        int place = far[edge];
        join(edge, far[other]);
        join(other, place);
        return true;
    }

    private boolean canJoin(int place, int otherPlace) {
        int u = owners[place];
        int v = owners[otherPlace];
        int fewer = graph.degree(u) < graph.degree(v) ? u : v;
        for (int arc = graph.start(fewer), end = graph.end(fewer); arc < end; arc++) {
            if (partners[arc] == u + v - fewer) {
                return false;
            }
        }
        return u != v;
    }

    private void join(int edge, int place) {
        far[edge] = place;
        partners[near[edge]] = owners[place];
        partners[place] = owners[near[edge]];
    }

    private boolean barelyDiffers(int[] ends) {
        int survivors = 0;
        for (int edge = 0; edge < arcs.length; edge++) {
            survivors += graph.arc(ends[2 * edge], ends[2 * edge + 1]) >= 0 ? 1 : 0;
        }
        return real.connected() <= Background.FEW_PROTEINS || 2 * survivors > arcs.length;
    }

    /** A small network that is one clique would be drawn again as it is, so it gets half of its edges. */
    private int[] drawn() {
        int size = graph.size();
        int[] ends = new int[2 * (real.isOneSmallClique() ? arcs.length / 2 : arcs.length)];
        Set<Long> taken = new HashSet<>();
        for (int edge = 0; 2 * edge < ends.length; edge++) {
            for (int tries = 0; ; tries++) {
                // Other baits may have taken all of this one's pairs.
                boolean keepsBait = real.pulledDown(arcs[edge]) && tries < 4 * size;
                int u = keepsBait ? owners[arcs[edge]] : random.nextInt(size);
                int v = random.nextInt(size);
                if (u != v && taken.add((long) Math.min(u, v) * size + Math.max(u, v))) {
                    ends[2 * edge] = u;
                    ends[2 * edge + 1] = v;
                    break;
                }
            }
        }
        return ends;
    }

    private Interactions joining(int[] ends) {
        Graph decoy = Graph.of(graph.size(), ends);
        int[] origins = new int[decoy.arcCount()];
        float[] strengths = new float[origins.length];
        int[] reverse = decoy.reverseArcs();
        int[] realReverse = graph.reverseArcs();
        for (int edge = 0; 2 * edge < ends.length; edge++) {
            int arc = decoy.arc(ends[2 * edge], ends[2 * edge + 1]);
            origins[arc] = real.origins()[arcs[edge]];
            origins[reverse[arc]] = real.origins()[realReverse[arcs[edge]]];
            strengths[arc] = real.measured().weights[arcs[edge]];
            strengths[reverse[arc]] = strengths[arc];
        }
        return new Interactions(real.network(), new WeightedGraph(decoy, strengths), origins, real.preys());
    }
}
