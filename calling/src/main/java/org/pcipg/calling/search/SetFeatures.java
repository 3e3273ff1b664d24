package org.pcipg.calling.search;

import java.util.List;
import org.pcipg.calling.evidence.Features;
import org.pcipg.calling.study.Constants;
import org.pcipg.calling.study.Study;
import org.pcipg.calling.study.WeightedGraph;
import org.pcipg.graph.Graph;
import org.pcipg.parallel.Workers;

/** What speaks for a set of proteins being a complex. Its density is that of the pairs that were tested. */
final class SetFeatures {
    private static final List<String> NAMES =
            List.of("log_cohesion", "log_density", "log_size", "is_trimer", "log_share_tested");

    private SetFeatures() {}

    static Features of(Study study, WeightedGraph edges, List<int[]> sets, Workers workers) {
        List<double[]> rows =
                workers.map(sets, () -> new boolean[edges.graph.size()], (set, marks) -> row(study, edges, set, marks));
        return new Features(NAMES, rows::get);
    }

    private static double[] row(Study study, WeightedGraph edges, int[] set, boolean[] marks) {
        Graph graph = edges.graph;
        double inside = 1e-6;
        double total = 0;
        for (int protein : set) {
            for (int arc = graph.start(protein), end = graph.end(protein);
                    arc < end && graph.target(arc) < protein;
                    arc++) {
                inside += marks[graph.target(arc)] ? edges.weights[arc] : 0;
            }
            total += edges.totals[protein];
            marks[protein] = true;
        }
        for (int protein : set) {
            marks[protein] = false;
        }
        int size = set.length;
        double tested = study.testedIn(set);
        return new double[] {
            Math.log(inside / (total - inside + Constants.FLOOR * size)),
            Math.log(inside / tested),
            Math.log(size),
            size == 3 ? 1 : 0,
            Math.log(tested / (size * (size - 1) / 2.0))
        };
    }
}
