package org.pcipg.internal.calling.evidence;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.pcipg.internal.base.graph.Graph;
import org.pcipg.internal.base.parallel.Workers;

/**
 * What the network around an edge says of its ends being in one complex, by arc.
 *
 * @param cosines of the two ends' neighbourhoods
 */
public record EdgeFeatures(Features features, float[] cosines) {
    /** Added to the shared partners, so that an edge with none has a logarithm. */
    private static final double FLOOR = 0.05;

    static EdgeFeatures of(WeightedGraph measured, Workers workers) {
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

        double[] logDegrees = Arrays.stream(degrees).map(EdgeFeatures::log).toArray();
        double[] logLoads = Arrays.stream(loads).map(EdgeFeatures::log).toArray();
        Map<String, float[]> columns = new LinkedHashMap<>();
        BiConsumer<String, WeightedGraph.ArcFunction> add =
                (name, function) -> columns.put(name, WeightedGraph.onEdges(graph, workers, function));
        add.accept("log_smaller_degree", (u, v, arc) -> Math.min(logDegrees[u], logDegrees[v]));
        add.accept("log_larger_degree", (u, v, arc) -> Math.max(logDegrees[u], logDegrees[v]));
        add.accept("log_shared_partners", (u, v, arc) -> log(FLOOR + shared[arc]));
        add.accept("log_load", (u, v, arc) -> Math.max(logLoads[u], logLoads[v]));
        add.accept(
                "log_relative_cosine", (u, v, arc) -> log((double) cosines[arc] * cosines[arc] / (best[u] * best[v])));
        return new EdgeFeatures(new Features(columns), cosines);
    }

    /** Returns some arcs' features, and how far each stands above its ends' other edges: a dimer has no third like it. */
    public Features ofDimers(Graph graph, int[] arcs) {
        int[] reverse = graph.reverseArcs();
        List<double[]> rows = Arrays.stream(arcs)
                .mapToObj(arc -> new double[] {
                    cosines[arc],
                    Math.max(
                            rival(graph, arc, graph.target(reverse[arc])),
                            rival(graph, reverse[arc], graph.target(arc)))
                })
                .toList();
        return features.rows(arcs).and(Features.of(List.of("cosine", "next_cosine"), rows));
    }

    private double rival(Graph graph, int arc, int protein) {
        return IntStream.range(graph.start(protein), graph.end(protein))
                .mapToDouble(other -> other == arc ? 0 : cosines[other])
                .max()
                .orElse(0);
    }

    /** A logarithm that stays finite where a float has underflowed. */
    private static double log(double value) {
        return Math.log(value + 1e-30);
    }
}
