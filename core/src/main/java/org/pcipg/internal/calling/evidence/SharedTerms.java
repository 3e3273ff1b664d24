package org.pcipg.internal.calling.evidence;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleBinaryOperator;
import org.pcipg.annotation.Annotations;
import org.pcipg.internal.base.graph.Graph;
import org.pcipg.internal.base.parallel.Workers;

/** Shared GO terms. A protein is a vector over its terms, each weighed by its information content: the log of its rarity. */
public final class SharedTerms implements Evidence {
    private final List<int[]> terms;
    private final double[] information;
    private final double[] norms;

    public SharedTerms(Annotations annotations) {
        int[] counts = annotations.geneCounts();
        information = Arrays.stream(counts)
                .mapToDouble(count -> Math.log((double) annotations.genes() / count))
                .toArray();
        // A term that only one gene has can never be shared, and would only dilute those that can.
        terms = annotations.terms().stream()
                .map(all -> Arrays.stream(all).filter(term -> counts[term] > 1).toArray())
                .toList();
        norms = terms.stream()
                .mapToDouble(own -> Math.sqrt(Arrays.stream(own)
                        .mapToDouble(term -> information[term] * information[term])
                        .sum()))
                .toArray();
    }

    @Override
    public String name() {
        return "annotations";
    }

    @Override
    public Features ofEdges(Interactions pairs, Workers workers) {
        Graph graph = pairs.graph();
        return Features.of(
                        "rarest_shared_term", WeightedGraph.onEdges(graph, workers, (u, v, arc) -> rarestShared(u, v)))
                .and(Features.of("term_cosine", WeightedGraph.onEdges(graph, workers, (u, v, arc) -> cosine(u, v))));
    }

    @Override
    public Features ofSets(Interactions pairs, List<int[]> sets, Workers workers) {
        return Features.of(List.of("term_cosine"), workers.map(sets, this::space, (set, sums) ->
                new double[] {meanCosine(set, sums)}));
    }

    @Override
    public Features ofMembers(Interactions pairs, List<Prospect> prospects, Workers workers) {
        List<List<double[]>> rows = workers.map(prospects, this::space, this::ofMembers);
        return Features.of(
                List.of("term_cosine", "seed_term_cosine"),
                rows.stream().flatMap(List::stream).toList());
    }

    /** Each protein's mean cosine with the seed's other members, beside the mean within the seed. */
    private List<double[]> ofMembers(Prospect prospect, double[] sums) {
        int[] seed = prospect.seed();
        double within = add(seed, sums);
        long annotated =
                Arrays.stream(seed).filter(protein -> norms[protein] > 0).count();
        List<double[]> rows = new ArrayList<>();
        for (int protein : prospect.proteins()) {
            int itself = rows.size() < seed.length ? 1 : 0;
            double dot = Arrays.stream(terms.get(protein))
                    .mapToDouble(term -> information[term] * sums[term])
                    .sum();
            rows.add(new double[] {(dot / norms[protein] - itself) / (annotated - itself), within});
        }
        clear(seed, sums);
        return rows;
    }

    /** The information content of the rarest shared term, or NaN if either protein is not annotated. */
    double rarestShared(int u, int v) {
        return overShared(u, v, Math::max);
    }

    /** The cosine, or NaN if either protein is not annotated. */
    double cosine(int u, int v) {
        return overShared(u, v, (sum, bits) -> sum + bits * bits) / (norms[u] * norms[v]);
    }

    private double overShared(int u, int v, DoubleBinaryOperator fold) {
        if (norms[u] == 0 || norms[v] == 0) {
            return Double.NaN;
        }
        int[] a = terms.get(u);
        int[] b = terms.get(v);
        double result = 0;
        for (int i = 0, j = 0; i < a.length && j < b.length; ) {
            int order = Integer.compare(a[i], b[j]);
            if (order == 0) {
                result = fold.applyAsDouble(result, information[a[i]]);
            }
            i += order <= 0 ? 1 : 0;
            j += order >= 0 ? 1 : 0;
        }
        return result;
    }

    /** Returns working space for {@link #meanCosine}. */
    double[] space() {
        return new double[information.length];
    }

    /** The mean cosine over pairs of annotated members, in time linear in their terms, or NaN if there is no pair. */
    double meanCosine(int[] members, double[] sums) {
        double mean = add(members, sums);
        clear(members, sums);
        return mean;
    }

    /** Adds the members' unit vectors to the sums, and returns their mean cosine. */
    private double add(int[] members, double[] sums) {
        int annotated = 0;
        double total = 0;
        for (int protein : members) {
            if (norms[protein] > 0) {
                annotated++;
                for (int term : terms.get(protein)) {
                    double value = information[term] / norms[protein];
                    total += value * sums[term];
                    sums[term] += value;
                }
            }
        }
        return annotated < 2 ? Double.NaN : total / (annotated * (annotated - 1) / 2.0);
    }

    private void clear(int[] members, double[] sums) {
        for (int protein : members) {
            for (int term : terms.get(protein)) {
                sums[term] = 0;
            }
        }
    }
}
