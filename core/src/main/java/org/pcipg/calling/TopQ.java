package org.pcipg.calling;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.pcipg.graph.Graph;
import org.pcipg.model.Fit;
import org.pcipg.parallel.Workers;
import org.pcipg.tensor.Ranking;

/** The paper's calling: the top Q proteins of every column of P, for every Q (§4.1), kept if dense (§4.17). */
public final class TopQ {
    private static final int SMALLEST = 3;
    private static final int LARGEST = 35;

    private TopQ() {}

    /** Returns the distinct sets, each scored by its density. */
    public static List<Candidate> candidates(Graph graph, Fit fit, Workers workers) {
        Set<Candidate> distinct = new TreeSet<>(Candidate.RANKING);
        fit.mapMemberships(workers, column -> ofColumn(graph, column)).forEach(distinct::addAll);
        return List.copyOf(distinct);
    }

    static List<Candidate> ofColumn(Graph graph, float[] column) {
        int[] best = Arrays.stream(Ranking.top(column, Math.min(LARGEST, column.length)))
                .boxed()
                .sorted(Comparator.comparing(protein -> -column[protein]))
                .mapToInt(protein -> protein)
                .toArray();
        List<Candidate> sets = new ArrayList<>();
        int edges = 0;
        for (int q = 1; q <= best.length; q++) {
            for (int i = 0; i < q - 1; i++) {
                edges += graph.arc(best[q - 1], best[i]) >= 0 ? 1 : 0;
            }
            if (q >= SMALLEST) {
                sets.add(new Candidate(Arrays.stream(best, 0, q).sorted().toArray(), 2f * edges / (q * (q - 1))));
            }
        }
        return sets;
    }

    /** Three or four proteins must all interact, and more need over a fifth of their pairs to. */
    public static boolean denseEnough(Candidate candidate) {
        return candidate.members().length <= 4 ? candidate.score() == 1 : candidate.score() > 0.2f;
    }
}
