package org.pcipg.variant;

import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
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
    /**
     * By quantile, how one seed's two models agree with these networks: the mean Jaccard index of each allele's edges with its
     * own network, and with the other's.
     */
    record Agreement(double[] own, double[] crossed) {}

    /** Returns what compares a run's models of the wild type and of the mutant with these networks. */
    BiFunction<Inference, Inference, Agreement> comparer(Names names, int protein) {
        List<Graph> graphs = List.of(renumbered(wildType, names), renumbered(mutant, names));
        boolean star = graphs.stream().allMatch(graph -> 2 * graph.degree(protein) == graph.arcCount());
        int[] proteins = IntStream.range(0, names.size())
                .filter(p -> star || graphs.stream().anyMatch(graph -> graph.degree(p) > 0))
                .toArray();
        return (first, second) -> {
            Agreement sums =
                    new Agreement(new double[Inference.QUANTILES.size()], new double[Inference.QUANTILES.size()]);
            for (int allele = 0; allele < 2; allele++) {
                Inference model = allele == 0 ? first : second;
                long[] inferred = new long[Inference.QUANTILES.size() + 1];
                for (int u : star ? new int[] {protein} : proteins) {
                    IntStream.of(proteins)
                            .filter(v -> star ? v != u : v < u)
                            .forEach(v -> inferred[model.levels(u, v)]++);
                }
                addHalfJaccard(model, inferred, graphs.get(allele), sums.own);
                addHalfJaccard(model, inferred, graphs.get(1 - allele), sums.crossed);
            }
            return sums;
        };
    }

    /** {@code inferred} counts the pairs by their {@link Inference#levels}. */
    private static void addHalfJaccard(Inference model, long[] inferred, Graph observed, double[] sums) {
        int[] levels = IntStream.range(0, observed.arcCount())
                .map(arc -> model.levels(observed.source(arc), observed.target(arc)))
                .toArray();
        Arrays.setAll(sums, level -> {
            double both = IntStream.of(levels).filter(own -> own > level).count() / 2.0;
            double either = Arrays.stream(inferred).skip(level + 1L).sum() + levels.length / 2.0 - both;
            return sums[level] + both / either / 2;
        });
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
