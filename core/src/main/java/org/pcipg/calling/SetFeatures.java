package org.pcipg.calling;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pcipg.graph.Graph;
import org.pcipg.parallel.Workers;

/** What speaks for a set of proteins being a complex. */
final class SetFeatures {
    static final List<String> PLAIN =
            List.of("log_cohesion", "log_density", "nearest_outsider", "log_size", "is_trimer");
    static final List<String> ANNOTATED = List.of("term_cosine");
    static final List<String> OF_A_PAIR = List.of("log_cohesion", "log_density");

    /** Unseen boundary weight per member, so that a small isolated set is not perfectly cohesive. */
    private static final double SLACK = 0.5;

    private static final List<String> ALL =
            Stream.concat(PLAIN.stream(), ANNOTATED.stream()).toList();

    private final Evidence evidence;
    private final WeightedGraph edges;
    private final boolean[] member;

    /** How many members each outsider touches. */
    private final int[] touches;

    private final double[] termSpace;

    private SetFeatures(Evidence evidence, WeightedGraph edges) {
        this.evidence = evidence;
        this.edges = edges;
        member = new boolean[edges.graph.size()];
        touches = new int[edges.graph.size()];
        termSpace = evidence.terms.space();
    }

    static Features of(Evidence evidence, WeightedGraph edges, List<int[]> sets, Workers workers) {
        float[][] columns = new float[ALL.size()][sets.size()];
        workers.ranges(sets.size(), 1 + sets.size() / (4 * workers.threads()), (from, to) -> {
            SetFeatures features = new SetFeatures(evidence, edges);
            for (int s = from; s < to; s++) {
                double[] row = features.of(sets.get(s));
                for (int i = 0; i < row.length; i++) {
                    columns[i][s] = (float) row[i];
                }
            }
        });
        return new Features(
                IntStream.range(0, ALL.size()).boxed().collect(Collectors.toMap(ALL::get, i -> columns[i])));
    }

    private double[] of(int[] members) {
        Graph graph = edges.graph;
        int size = members.length;
        double inside = 1e-6;
        double total = 0;
        int mostTouches = 0;
        for (int protein : members) {
            member[protein] = true;
        }
        for (int protein : members) {
            total += edges.totals[protein];
            for (int arc = graph.start(protein); arc < graph.end(protein); arc++) {
                if (member[graph.target(arc)]) {
                    inside += edges.weights[arc] / 2;
                } else {
                    mostTouches = Math.max(mostTouches, ++touches[graph.target(arc)]);
                }
            }
        }
        for (int protein : members) {
            member[protein] = false;
            for (int arc = graph.start(protein); arc < graph.end(protein); arc++) {
                touches[graph.target(arc)] = 0;
            }
        }
        return new double[] {
            Math.log(inside / (total - inside + SLACK * size)),
            Math.log(inside / (size * (size - 1) / 2.0)),
            (double) mostTouches / size,
            Math.log(size),
            size == 3 ? 1 : 0,
            evidence.terms.meanCosine(members, termSpace)
        };
    }
}
