package org.pcipg.internal.calling.evidence;

import java.util.BitSet;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.pcipg.internal.base.graph.Graph;
import org.pcipg.internal.base.graph.Ints;

/**
 * Makes networks that are like a measured one and hold no complex. Each edge keeps its strength and direction, and edges
 * swap ends, so that every protein keeps its number of partners and every bait its number of preys.
 *
 * <p>A small or dense network can barely be rewired. If at most 20 proteins have partners, or over half of the edges
 * survive the swaps, the decoy has only the same density: its pairs are drawn at random, though a bait keeps its own.
 *
 * <p>Of a network with more proteins than a proteome, a decoy has a random share, each with all its edges. Chance closes more
 * triangles among fewer proteins, so that errs on the side of caution.
 */
final class Decoys {
    /** Each edge swaps once, if so many tries find it another to swap with. */
    private static final int TRIES = 8;

    /** A decoy has so many proteins where the network has over twice as many. */
    private static final int SAMPLE = 25_000;

    private final Interactions real;
    private final Graph graph;
    private final SplittableRandom random;

    /** By edge, its arc in the real network: from the bait, if it has one. */
    private final int[] arcs;

    /** By edge, its two ends in that order. */
    private final int[] ends;

    /** By edge, whether neither end was the only bait. */
    private final BitSet flippable = new BitSet();

    private Decoys(Interactions real, long seed) {
        this.real = real;
        graph = real.graph();
        random = new SplittableRandom(seed);
        int[] reverse = graph.reverseArcs();
        arcs = new int[reverse.length / 2];
        ends = new int[reverse.length];
        boolean directed = real.directed();
        for (int u = 0, edge = 0; u < graph.size(); u++) {
            for (int arc = graph.start(u), end = graph.end(u); arc < end; arc++) {
                boolean either = !directed || real.pulledDown(arc) == real.pulledDown(reverse[arc]);
                if (either ? u < graph.target(arc) : real.pulledDown(arc)) {
                    arcs[edge] = arc;
                    ends[2 * edge] = u;
                    ends[2 * edge + 1] = graph.target(arc);
                    flippable.set(edge++, either);
                }
            }
        }
    }

    static Interactions of(Interactions real, long seed) {
        Decoys decoy = new Decoys(real, seed);
        double share = share(real);
        if (share < 1) {
            return decoy.sampled(share);
        }
        if (real.connected() > Background.FEW_PROTEINS) {
            Interactions rewired = decoy.joining(decoy.rewired(), decoy.arcs);
            if (2 * rewired.graph().arcsIn(real.graph()) <= real.graph().arcCount()) {
                return rewired;
            }
        }
        return decoy.joining(decoy.drawn(), decoy.arcs);
    }

    /** The share of a network's proteins that each of its decoys has. */
    static double share(Interactions real) {
        int connected = real.connected();
        return connected > 2 * SAMPLE ? (double) SAMPLE / connected : 1;
    }

    /** Pairs the chosen proteins' first ends with their second ends, at random. So few pairs repeat that those are dropped. */
    private Interactions sampled(double share) {
        BitSet chosen = new BitSet();
        for (int v = 0; v < graph.size(); v++) {
            chosen.set(v, random.nextDouble() < share);
        }
        int[] seconds = IntStream.range(0, arcs.length)
                .map(edge -> ends[2 * edge + 1])
                .filter(chosen::get)
                .toArray();
        Ints kept = new Ints();
        Ints joined = new Ints();
        for (int edge = 0, left = seconds.length; edge < arcs.length && left > 0; edge++) {
            if (chosen.get(ends[2 * edge])) {
                int place = random.nextInt(left);
                int second = seconds[place];
                seconds[place] = seconds[--left];
                if (second != ends[2 * edge]) {
                    kept.add(arcs[edge]);
                    joined.add(ends[2 * edge]).add(second);
                }
            }
        }
        return joining(joined.toArray(), kept.toArray());
    }

    private int[] rewired() {
        PairSet taken = new PairSet(graph.size(), arcs.length);
        int[] swapped = ends.clone();
        for (int i = 0; i < ends.length; i += 2) {
            taken.flip(ends[i], ends[i + 1]);
        }
        for (int edge = 0; edge < arcs.length; edge++) {
            int tries = 0;
            while (tries < TRIES && !swap(swapped, 2 * edge, random.nextInt(arcs.length), taken)) {
                tries++;
            }
        }
        return swapped;
    }

    /** Makes {@code a-d} and {@code c-b} of {@code a-b} and {@code c-d}, if both are new. */
    private boolean swap(int[] swapped, int at, int other, PairSet taken) {
        int far = flippable.get(other) && random.nextBoolean() ? 2 * other : 2 * other + 1;
        int a = swapped[at];
        int b = swapped[at + 1];
        int c = swapped[far ^ 1];
        int d = swapped[far];
        if (a == d || c == b || taken.has(a, d) || taken.has(c, b)) {
            return false;
        }
        taken.flip(a, b).flip(c, d).flip(a, d).flip(c, b);
        swapped[at + 1] = d;
        swapped[far] = b;
        return true;
    }

    /** A small network that is one clique would be drawn again as it is, so it gets half of its edges. */
    private int[] drawn() {
        int size = graph.size();
        int[] drawn = new int[2 * (real.isOneSmallClique() ? arcs.length / 2 : arcs.length)];
        PairSet taken = new PairSet(size, arcs.length);
        for (int edge = 0; 2 * edge < drawn.length; edge++) {
            for (int tries = 0; ; tries++) {
                // Other baits may have taken all of this one's pairs.
                boolean keepsBait = real.pulledDown(arcs[edge]) && tries < 4 * size;
                int u = keepsBait ? ends[2 * edge] : random.nextInt(size);
                int v = random.nextInt(size);
                if (u != v && !taken.has(u, v)) {
                    taken.flip(u, v);
                    drawn[2 * edge] = u;
                    drawn[2 * edge + 1] = v;
                    break;
                }
            }
        }
        return drawn;
    }

    /** Each pair of ends takes the strength and direction of a real arc. */
    private Interactions joining(int[] joined, int[] carried) {
        Graph decoy = Graph.of(graph.size(), joined);
        int[] origins = new int[decoy.arcCount()];
        float[] strengths = new float[origins.length];
        int[] reverse = decoy.reverseArcs();
        int[] realReverse = graph.reverseArcs();
        for (int edge = 0; 2 * edge < joined.length; edge++) {
            int arc = decoy.arc(joined[2 * edge], joined[2 * edge + 1]);
            origins[arc] = real.origins()[carried[edge]];
            origins[reverse[arc]] = real.origins()[realReverse[carried[edge]]];
            strengths[arc] = strengths[reverse[arc]] = real.measured().weights[carried[edge]];
        }
        return new Interactions(real.network(), new WeightedGraph(decoy, strengths), origins, real.preys());
    }
}
