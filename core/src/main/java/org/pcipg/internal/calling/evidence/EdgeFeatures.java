package org.pcipg.internal.calling.evidence;

import java.util.Arrays;
import java.util.List;
import org.pcipg.internal.base.graph.Graph;
import org.pcipg.internal.base.parallel.Workers;

/**
 * What the network around an edge says of its ends being in one complex, by arc.
 *
 * @param cosines of the two ends' neighbourhoods
 */
public record EdgeFeatures(Features features, float[] cosines) {
    private static final List<String> NAMES = List.of(
            "log_smaller_degree", "log_larger_degree", "log_shared_partners", "log_load", "log_relative_cosine");

    /** Added to the shared partners, so that an edge with none has a logarithm. */
    private static final double FLOOR = 0.05;

    static EdgeFeatures of(WeightedGraph measured, Workers workers) {
        Graph graph = measured.graph;
        WeightedGraph.Shared shared = measured.shared(workers);
        float[] allocations = shared.allocations();
        float[] cosines = measured.cosines(shared, workers);
        float[] logDegrees = new float[graph.size()];
        float[] logLoads = new float[graph.size()];
        double[] best = new double[graph.size()];
        for (int v = 0; v < graph.size(); v++) {
            logDegrees[v] = log(measured.totals[v]);
            logLoads[v] = log(FLOOR * measured.totals[v] + measured.dot(v, allocations));
            best[v] = highest(graph, v, cosines, -1);
        }
        float[][] columns = new float[NAMES.size()][graph.arcCount()];
        int[] reverse = graph.reverseArcs();
        workers.ranges(reverse.length, 8192, (from, to) -> {
            for (int arc = from; arc < to; arc++) {
                int back = reverse[arc];
                if (arc < back) {
                    int u = graph.target(back);
                    int v = graph.target(arc);
                    columns[0][arc] = columns[0][back] = Math.min(logDegrees[u], logDegrees[v]);
                    columns[1][arc] = columns[1][back] = Math.max(logDegrees[u], logDegrees[v]);
                    columns[2][arc] = columns[2][back] = log(FLOOR + allocations[arc]);
                    columns[3][arc] = columns[3][back] = Math.max(logLoads[u], logLoads[v]);
                    columns[4][arc] =
                            columns[4][back] = log((double) cosines[arc] * cosines[arc] / (best[u] * best[v]));
                }
            }
        });
        return new EdgeFeatures(Features.of(NAMES, columns), cosines);
    }

    /** Returns some arcs' features, and how far each stands above its ends' other edges: a dimer has no third like it. */
    public Features ofDimers(Graph graph, int[] arcs) {
        int[] reverse = graph.reverseArcs();
        List<double[]> rows = Arrays.stream(arcs)
                .mapToObj(arc -> new double[] {
                    cosines[arc],
                    Math.max(
                            highest(graph, graph.target(reverse[arc]), cosines, arc),
                            highest(graph, graph.target(arc), cosines, reverse[arc]))
                })
                .toList();
        return features.rows(arcs).and(Features.of(List.of("cosine", "next_cosine"), rows));
    }

    /** The highest cosine among a protein's arcs, but for one. */
    private static float highest(Graph graph, int protein, float[] cosines, int except) {
        float highest = 0;
        for (int arc = graph.start(protein), end = graph.end(protein); arc < end; arc++) {
            highest = arc != except && cosines[arc] > highest ? cosines[arc] : highest;
        }
        return highest;
    }

    /** A logarithm that stays finite where a float has underflowed. */
    private static float log(double value) {
        return (float) Math.log(value + 1e-30);
    }
}
