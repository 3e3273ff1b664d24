package org.pcipg.report.page;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.pcipg.calling.results.Grounds;
import org.pcipg.graph.Graph;
import org.pcipg.graph.Ints;
import org.pcipg.network.Network;
import org.pcipg.run.Prediction;
import org.pcipg.statistics.Podium;
import org.pcipg.view.Listed;

/** Finds each complex's closest outsiders, and gathers only the edges that the page will draw. */
final class Subnetworks {
    private static final int MAX_NEIGHBOURS = 12;

    /** What a predicted edge counts for, beside the weight of a measured one. */
    private static final float PREDICTED_WEIGHT = 0.01f;

    private final Network network;
    private final float[] weights;
    private final List<Grounds.Part> parts;

    /** The measured and the predicted edges together, and the arcs of it that are drawn. */
    private final Graph all;

    private final BitSet drawn = new BitSet();

    /** Scratch space, by protein. */
    private final float[] pulls;

    Subnetworks(Prediction prediction) {
        network = prediction.network();
        pulls = new float[network.size()];
        weights = prediction.calls().weights();
        parts = prediction.grounds().parts();
        Ints ends = new Ints();
        prediction.added().forEach(edge -> ends.add(edge.first()).add(edge.second()));
        all = ends.size() == 0 ? network.graph() : network.graph().union(Graph.of(network.size(), ends.toArray()));
    }

    /** Returns a complex's neighbours, from the one with most weight to it. */
    int[] add(Listed complex) {
        BitSet touched = new BitSet();
        for (int member : complex.proteins()) {
            for (int arc = all.start(member); arc < all.end(member); arc++) {
                int measured = measured(member, arc);
                pulls[all.target(arc)] += measured >= 0 ? weights[measured] : PREDICTED_WEIGHT;
                touched.set(all.target(arc));
            }
        }
        Podium closest = new Podium(MAX_NEIGHBOURS);
        for (int protein = touched.nextSetBit(0); protein >= 0; protein = touched.nextSetBit(protein + 1)) {
            if (Arrays.binarySearch(complex.proteins(), protein) < 0) {
                closest.offer(protein, pulls[protein]);
            }
            pulls[protein] = 0;
        }
        int[] neighbours = closest.entries();
        draw(complex.proteins(), complex.proteins());
        draw(complex.proteins(), neighbours);
        return neighbours;
    }

    /** Returns the network's own number for an arc, or -1 if it is predicted. */
    private int measured(int from, int arc) {
        return all == network.graph() ? arc : network.graph().arc(from, all.target(arc));
    }

    private void draw(int[] some, int[] others) {
        for (int u : some) {
            for (int v : others) {
                int arc = all.arc(Math.min(u, v), Math.max(u, v));
                if (arc >= 0) {
                    drawn.set(arc);
                }
            }
        }
    }

    /** Returns 1 if the first end brought down the second, 2 for the reverse, 3 for both, and 0 if that is not known. */
    private int direction(int from, int arc) {
        Graph graph = network.graph();
        return !network.directed()
                ? 0
                : (network.pulledDown(arc) ? 1 : 0) + (network.pulledDown(graph.arc(graph.target(arc), from)) ? 2 : 0);
    }

    /** Returns a bit for each of the first files that the network was fused from, if it has the pair. */
    private int files(int arc) {
        return IntStream.range(0, Math.min(parts.size(), Integer.SIZE - 3))
                .map(f -> parts.get(f).arcs().get(arc) ? 1 << f : 0)
                .sum();
    }

    /**
     * Returns the two ends of each measured edge, or of each predicted one. A measured edge also has its strength in thousandths,
     * and its {@link #direction} plus four times its {@link #files}. The first end is a step from the last edge's, which is mostly 0.
     */
    int[] edges(boolean measured) {
        IntStream.Builder edges = IntStream.builder();
        int u = 0;
        int last = 0;
        for (int arc = drawn.nextSetBit(0); arc >= 0; arc = drawn.nextSetBit(arc + 1)) {
            while (arc >= all.end(u)) {
                u++;
            }
            int own = measured(u, arc);
            if (measured == (own >= 0)) {
                edges.add(u - last).add(all.target(arc));
                last = u;
                if (measured) {
                    edges.add(Math.round(1000 * network.strength(own))).add(direction(u, own) + 4 * files(own));
                }
            }
        }
        return edges.build().toArray();
    }
}
