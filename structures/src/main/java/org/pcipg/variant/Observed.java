package org.pcipg.variant;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pcipg.graph.Graph;
import org.pcipg.io.Source;
import org.pcipg.network.Names;
import org.pcipg.network.Network;

/**
 * The networks that were measured with the wild type and with the mutant. Inferred edges are compared with them over the
 * pairs of their proteins or, if they list only the mutated protein's partners, over that protein's pairs.
 */
public record Observed(Network wildType, Network mutant) {
    /** By quantile, the Jaccard indices of one model's edges with the wild type's network and with the mutant's. */
    record Agreement(double[] wildType, double[] mutant) {}

    /** Returns what compares a model of a run with these networks. */
    Function<Inference, Agreement> comparer(Names names, int protein) {
        List<Graph> graphs = List.of(renumbered(wildType, names), renumbered(mutant, names));
        boolean star = graphs.stream().allMatch(graph -> 2 * graph.degree(protein) == graph.arcCount());
        int[] proteins = IntStream.range(0, names.size())
                .filter(p -> star || graphs.stream().anyMatch(graph -> graph.degree(p) > 0))
                .toArray();
        return model -> {
            long[] inferred = new long[Inference.QUANTILES.size() + 1];
            for (int u : star ? new int[] {protein} : proteins) {
                for (int v : proteins) {
                    if (star ? v != u : v < u) {
                        inferred[model.levels(u, v)]++;
                    }
                }
            }
            return new Agreement(jaccard(model, inferred, graphs.get(0)), jaccard(model, inferred, graphs.get(1)));
        };
    }

    /** {@code inferred} counts the pairs by their {@link Inference#levels}. */
    private static double[] jaccard(Inference model, long[] inferred, Graph observed) {
        long[] confirmed = new long[inferred.length];
        for (int u = 0; u < observed.size(); u++) {
            for (int arc = observed.start(u); arc < observed.end(u) && observed.target(arc) < u; arc++) {
                confirmed[model.levels(u, observed.target(arc))]++;
            }
        }
        double[] indices = new double[inferred.length - 1];
        Arrays.setAll(indices, level -> {
            long both = Arrays.stream(confirmed).skip(level + 1L).sum();
            return both / (Arrays.stream(inferred).skip(level + 1L).sum() + observed.arcCount() / 2.0 - both);
        });
        return indices;
    }

    private static Graph renumbered(Network observed, Names names) {
        IntStream.Builder ends = IntStream.builder();
        observed.forEachEdge((u, v, arc) -> {
            int a = names.find(observed.names().get(u));
            int b = names.find(observed.names().get(v));
            if (a >= 0 && b >= 0) {
                ends.add(a).add(b);
            }
        });
        Graph graph = Graph.of(names.size(), ends.build().toArray());
        if (graph.arcCount() == 0) {
            throw names.mismatch("an observed network", observed.names().get(0));
        }
        return graph;
    }

    List<Source> sources() {
        return Stream.concat(wildType.sources().stream(), mutant.sources().stream())
                .toList();
    }
}
