package org.pcipg.calling;

import java.util.Arrays;
import java.util.List;
import org.pcipg.graph.Graph;
import org.pcipg.parallel.Workers;

/**
 * Gives a set back the proteins that plainly belong to it. Most of a complex matches a curated list about as often as
 * the whole does, so confidence alone would as soon take the part.
 */
final class LostMembers {
    private static final double TOUCHED = 3.0 / 4;
    private static final double DEVOTED = 2.0 / 3;

    private final WeightedGraph edges;
    private final int[] touches;
    private final double[] links;

    private LostMembers(WeightedGraph edges) {
        this.edges = edges;
        touches = new int[edges.graph.size()];
        links = new double[edges.graph.size()];
    }

    /** Adds to each set of three or more the outsiders that touch three quarters of it with over two thirds of their weight. */
    static List<int[]> restore(WeightedGraph edges, List<int[]> sets, Workers workers) {
        int[][] restored = new int[sets.size()][];
        workers.ranges(sets.size(), 1 + sets.size() / (4 * workers.threads()), (from, to) -> {
            LostMembers lost = new LostMembers(edges);
            for (int s = from; s < to; s++) {
                restored[s] = sets.get(s).length < 3 ? sets.get(s) : lost.restore(sets.get(s));
            }
        });
        return List.of(restored);
    }

    private int[] restore(int[] members) {
        Graph graph = edges.graph;
        for (int protein : members) {
            for (int arc = graph.start(protein); arc < graph.end(protein); arc++) {
                touches[graph.target(arc)]++;
                links[graph.target(arc)] += edges.weights[arc];
            }
        }
        int[] whole = members;
        for (int protein : members) {
            for (int arc = graph.start(protein); arc < graph.end(protein); arc++) {
                int other = graph.target(arc);
                if (touches[other] >= TOUCHED * members.length
                        && links[other] > DEVOTED * edges.totals[other]
                        && Arrays.binarySearch(members, other) < 0) {
                    whole = Arrays.copyOf(whole, whole.length + 1);
                    whole[whole.length - 1] = other;
                }
                touches[other] = 0;
                links[other] = 0;
            }
        }
        return whole.length == members.length
                ? members
                : restore(Arrays.stream(whole).sorted().toArray());
    }
}
