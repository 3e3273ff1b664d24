package org.pcipg.internal.calling.search;

import java.util.List;
import org.pcipg.internal.base.graph.Graph;
import org.pcipg.internal.base.parallel.Workers;
import org.pcipg.internal.calling.evidence.Features;
import org.pcipg.internal.calling.evidence.WeightedGraph;

/** What speaks for a set of proteins being a complex. */
final class SetFeatures {
    private static final List<String> NAMES = List.of("log_cohesion", "log_density", "log_size", "is_trimer");

    /** Unseen boundary weight per member, so that a small isolated set is not perfectly cohesive. */
    private static final double SLACK = 0.5;

    private SetFeatures() {}

    static Features of(WeightedGraph edges, List<int[]> sets, Workers workers) {
        return Features.of(NAMES, rows(edges, sets, workers));
    }

    /** The same without the size. */
    static Features ofPairs(WeightedGraph edges, List<int[]> pairs, Workers workers) {
        return Features.of(NAMES.subList(0, 2), rows(edges, pairs, workers));
    }

    private static List<double[]> rows(WeightedGraph edges, List<int[]> sets, Workers workers) {
        return workers.map(sets, () -> new boolean[edges.graph.size()], (set, marks) -> row(edges, set, marks));
    }

    private static double[] row(WeightedGraph edges, int[] members, boolean[] marks) {
        Graph graph = edges.graph;
        int size = members.length;
        double inside = 1e-6;
        double total = 0;
        for (int protein : members) {
            for (int arc = graph.start(protein); arc < graph.end(protein) && graph.target(arc) < protein; arc++) {
                inside += marks[graph.target(arc)] ? edges.weights[arc] : 0;
            }
            total += edges.totals[protein];
            marks[protein] = true;
        }
        for (int protein : members) {
            marks[protein] = false;
        }
        return new double[] {
            Math.log(inside / (total - inside + SLACK * size)),
            Math.log(inside / (size * (size - 1) / 2.0)),
            Math.log(size),
            size == 3 ? 1 : 0
        };
    }
}
