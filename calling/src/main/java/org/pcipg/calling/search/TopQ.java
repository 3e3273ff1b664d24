package org.pcipg.calling.search;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.pcipg.graph.Graph;
import org.pcipg.model.Fit;
import org.pcipg.parallel.Workers;
import org.pcipg.tensor.ops.Ranking;

/** The paper's calling: the top Q proteins of every column of P, for every Q (§4.1), kept if dense (§4.17). */
public final class TopQ {
    private static final int SMALLEST = 3;
    private static final int LARGEST = 35;

    private TopQ() {}

    /** Returns the distinct sets, before the filter. */
    public static List<int[]> sets(Fit fit, Workers workers) {
        return Shortlist.unique(
                fit.mapMemberships(workers, TopQ::ofColumn).stream().flatMap(List::stream));
    }

    /** Returns those that pass the filter. */
    public static List<int[]> denseSets(Fit fit, Graph graph, Workers workers) {
        return sets(fit, workers).stream()
                .filter(set -> denseEnough(graph, set))
                .toList();
    }

    static List<int[]> ofColumn(float[] column) {
        int[] best = Arrays.stream(Ranking.top(column, Math.min(LARGEST, column.length)))
                .boxed()
                .sorted(Comparator.comparing(protein -> -column[protein]))
                .mapToInt(protein -> protein)
                .toArray();
        return IntStream.rangeClosed(SMALLEST, best.length)
                .mapToObj(q -> Arrays.stream(best, 0, q).sorted().toArray())
                .toList();
    }

    /** Three or four proteins must all interact, and more need over a fifth of their pairs to. */
    public static boolean denseEnough(Graph graph, int[] members) {
        double density = graph.density(members);
        return members.length <= 4 ? density == 1 : density > 0.2;
    }
}
