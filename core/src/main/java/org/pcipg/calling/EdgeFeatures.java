package org.pcipg.calling;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.pcipg.graph.Graph;
import org.pcipg.model.Fit;
import org.pcipg.parallel.Workers;

/** What speaks for an edge's ends being in one complex, by arc. */
final class EdgeFeatures {
    static final List<String> PLAIN = List.of(
            "log_smaller_degree",
            "log_larger_degree",
            "log_shared_partners",
            "log_load",
            "log_relative_cosine",
            "model_cosine");
    static final List<String> ANNOTATED = List.of("rarest_shared_term", "term_cosine");

    /** Added to the shared partners, so that an edge with none has a logarithm. */
    private static final double FLOOR = 0.05;

    private EdgeFeatures() {}

    static Features of(WeightedGraph measured, Fit fit, TermVectors terms, Workers workers) {
        Graph graph = measured.graph;
        double[] degrees = measured.totals;
        // Resource allocation (Zhou et al. 2009): a shared partner counts for less the more partners it has.
        float[] shared = measured.shared(workers, k -> 1 / degrees[k]);
        double[] loads = new WeightedGraph(
                        graph,
                        WeightedGraph.onEdges(
                                graph, workers, (u, v, arc) -> (FLOOR + shared[arc]) * measured.weights[arc]))
                .totals;
        float[] cosines = measured.cosines(workers);
        double[] best = IntStream.range(0, graph.size())
                .mapToDouble(v -> IntStream.range(graph.start(v), graph.end(v))
                        .mapToDouble(arc -> cosines[arc])
                        .max()
                        .orElse(1))
                .toArray();

        Map<String, WeightedGraph.ArcFunction> functions = Map.of(
                "log_smaller_degree", (u, v, arc) -> log(Math.min(degrees[u], degrees[v])),
                "log_larger_degree", (u, v, arc) -> log(Math.max(degrees[u], degrees[v])),
                "log_shared_partners", (u, v, arc) -> log(FLOOR + shared[arc]),
                "log_load", (u, v, arc) -> log(Math.max(loads[u], loads[v])),
                "log_relative_cosine", (u, v, arc) -> 2 * log(cosines[arc]) - log(best[u]) - log(best[v]),
                "model_cosine", (u, v, arc) -> fit.cosine(u, v),
                "rarest_shared_term", (u, v, arc) -> terms.rarestShared(u, v),
                "term_cosine", (u, v, arc) -> terms.cosine(u, v));
        Map<String, float[]> columns = new HashMap<>();
        functions.forEach((name, function) -> columns.put(name, WeightedGraph.onEdges(graph, workers, function)));
        return new Features(columns);
    }

    /** A logarithm that stays finite where a float has underflowed. */
    static double log(double value) {
        return Math.log(value + 1e-30);
    }
}
