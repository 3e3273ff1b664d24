package org.pcipg.internal.calling.evidence;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.pcipg.internal.base.graph.Graph;

/**
 * Makes networks that are like a measured one and hold no complex. Each edge keeps its strength and direction, and edges
 * swap ends, so that every protein keeps its number of partners and every bait its number of preys.
 *
 * <p>A small or dense network can barely be rewired. If at most 20 proteins have partners, or over half of the edges
 * survive the swaps, the decoy has only the same density: its pairs are drawn at random, though a bait keeps its own.
 */
final class Decoys {
    private static final int SWEEPS = 3;

    private final Interactions real;
    private final Graph graph;
    private final SplittableRandom random;

    /** By edge, its arc in the real network: from the bait, if it has one. */
    private final int[] arcs;

    /** By edge, its places in its two ends' lists of partners. */
    private final int[] near;

    private final int[] far;

    /** By place, whose list it is in and whom it names. */
    private final int[] owners;

    private final int[] partners;

    private Decoys(Interactions real, long seed) {
        this.real = real;
        graph = real.graph();
        random = new SplittableRandom(seed);
        int[] reverse = graph.reverseArcs();
        arcs = IntStream.range(0, reverse.length)
                .filter(arc -> real.pulledDown(arc) == real.pulledDown(reverse[arc])
                        ? arc < reverse[arc]
                        : real.pulledDown(arc))
                .toArray();
        near = arcs.clone();
        far = Arrays.stream(arcs).map(arc -> reverse[arc]).toArray();
        partners = IntStream.range(0, reverse.length).map(graph::target).toArray();
        owners = Arrays.stream(reverse).map(graph::target).toArray();
    }

    static Interactions of(Interactions real, long seed) {
        Decoys decoy = new Decoys(real, seed);
        int[] ends = decoy.rewired();
        return decoy.joining(decoy.barelyDiffers(ends) ? decoy.drawn() : ends);
    }

    private int[] rewired() {
        for (int sweep = 0; sweep < SWEEPS; sweep++) {
            for (int edge = 0; edge < arcs.length; edge++) {
                int other = random.nextInt(arcs.length);
                if (real.pulledDown(arcs[other]) == real.pulledDown(graph.reverseArcs()[arcs[other]])
                        && random.nextBoolean()) {
                    int place = near[other];
                    near[other] = far[other];
                    far[other] = place;
                }
                if (canJoin(near[edge], far[other]) && canJoin(near[other], far[edge])) {
                    int place = far[edge];
                    join(edge, far[other]);
                    join(other, place);
                }
            }
        }
        return IntStream.range(0, 2 * arcs.length)
                .map(i -> owners[(i % 2 == 0 ? near : far)[i / 2]])
                .toArray();
    }

    private boolean canJoin(int place, int otherPlace) {
        int u = owners[place];
        int v = owners[otherPlace];
        int fewer = graph.degree(u) < graph.degree(v) ? u : v;
        for (int arc = graph.start(fewer); arc < graph.end(fewer); arc++) {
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
        long connected = IntStream.range(0, graph.size())
                .filter(v -> graph.degree(v) > 0)
                .count();
        long survivors = IntStream.range(0, arcs.length)
                .filter(edge -> graph.arc(ends[2 * edge], ends[2 * edge + 1]) >= 0)
                .count();
        return connected <= Background.FEW_PROTEINS || 2 * survivors > arcs.length;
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
        return new Interactions(real.network(), new WeightedGraph(decoy, strengths), origins);
    }
}
