package org.pcipg.calling.study;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.pcipg.graph.Graph;
import org.pcipg.network.Network;

/**
 * The noise in a table that scores all pairs, or a great many. Being listed there says nothing, so only the strongest pairs
 * count: a few for each protein, or as many as form cliques if that is more.
 */
public final class Background {
    private Background() {}

    /** Returns the strength at and below which a network's pairs are noise, or 0 if all of them count. */
    public static float ceiling(Network network) {
        int few = Constants.PAIRS_PER_PROTEIN * network.size();
        double degree = 2.0 * network.edgeCount() / network.size();
        if (!network.weighted()
                || network.edgeCount() <= few
                || degree < Math.min(Constants.CROWDED, network.size() / 3.0)) {
            return 0;
        }
        int[] arcs = strongestFirst(network);
        int inCliques = inCliques(network, arcs);
        float ceiling = network.strength(arcs[Math.max(few, inCliques)]);
        // Where no cliques stand out, a table of strong pairs may be one complex.
        ceiling = inCliques > 0 ? ceiling : Math.min(ceiling, network.strength(arcs[0]) / 2);
        return ceiling < network.strength(arcs[arcs.length - 1]) ? 0 : ceiling;
    }

    /** Returns the pairs above a ceiling, at what they have more than it. */
    public static Study above(float ceiling, Network network) {
        Findings strong = new Findings();
        Graph graph = network.graph();
        network.forEachEdge((u, v, arc) -> {
            if (network.strength(arc) > ceiling) {
                boolean backward = network.pulledDown(graph.reverseArcs()[arc]);
                strong.add(u, v, excess(network.strength(arc), ceiling), network.pulledDown(arc));
                strong.add(v, u, excess(network.strength(arc), ceiling), backward);
            }
        });
        return strong.study(IntStream.range(0, network.size()).toArray(), strong.unit(), !network.directed());
    }

    static float excess(float strength, float ceiling) {
        return ceiling == 0 ? strength : (strength - ceiling) * (strength - ceiling);
    }

    private static int[] strongestFirst(Network network) {
        LongStream.Builder edges = LongStream.builder();
        network.forEachEdge((u, v, arc) -> edges.add((long) -Float.floatToIntBits(network.strength(arc)) << 32 | arc));
        return edges.build().sorted().mapToInt(edge -> (int) edge).toArray();
    }

    /** Returns the count of strongest pairs among which paths of two most often close a triangle rather than stay open. Beyond a third of all pairs, chance alone could do that. */
    private static int inCliques(Network network, int[] arcs) {
        Graph graph = network.graph();
        List<Set<Integer>> partners =
                Stream.<Set<Integer>>generate(HashSet::new).limit(graph.size()).toList();
        long balance = 0;
        long highest = 0;
        int best = 0;
        for (int count = 1;
                count
                        < Math.min(
                                graph.size() * (graph.size() - 1L) / 6,
                                Math.min(arcs.length, Constants.CROWDED / 2 * graph.size()));
                count++) {
            int arc = arcs[count - 1];
            Set<Integer> first = partners.get(graph.source(arc));
            Set<Integer> second = partners.get(graph.target(arc));
            long shared = first.size() < second.size()
                    ? first.stream().filter(second::contains).count()
                    : second.stream().filter(first::contains).count();
            // Each shared partner closes three paths, of which one was counted as open and two are counted so here.
            balance += 6 * shared - first.size() - second.size();
            first.add(graph.target(arc));
            second.add(graph.source(arc));
            if (balance > highest && network.strength(arc) > network.strength(arcs[count])) {
                highest = balance;
                best = count;
            }
        }
        return best;
    }
}
