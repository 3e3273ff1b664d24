package org.pcipg.calling;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pcipg.graph.Graph;
import org.pcipg.io.InputException;
import org.pcipg.network.Overlaps;

/**
 * Which candidates make the list.
 *
 * @param minConfidence null to leave the cut-off to the method
 */
public record Selection(@Nullable Double minConfidence, int minSize) {
    public static final Selection DEFAULT = new Selection(null, 3);

    // The number of real complexes is guessed from the confidences and from the number of proteins.
    private static final double REAL_PER_CONFIDENCE = 0.5;
    private static final double REAL_PER_PROTEIN = 0.045;

    private static final double LOWEST_CUT_OFF = 0.05;

    public Selection {
        if (minConfidence != null && !(minConfidence >= 0 && minConfidence <= 1)) {
            throw new InputException("the least confidence must be from 0 to 1, not " + minConfidence);
        }
        if (minSize < 2) {
            throw new InputException("a complex has at least 2 members, not " + minSize);
        }
    }

    /** Selects from candidates that are ranked best first. */
    public List<Candidate> apply(Method method, List<Candidate> ranked, Graph graph) {
        List<Candidate> kept =
                switch (method) {
                    case COHESION -> distinct(ranked);
                    case TOP_Q ->
                        ranked.stream()
                                .filter(c -> TopQ.denseEnough(graph, c.members()))
                                .toList();
                    case MEMBERSHIPS -> ranked;
                };
        double least =
                minConfidence != null ? minConfidence : method == Method.COHESION ? cutOff(kept, graph.size()) : 0;
        List<Candidate> confident =
                kept.stream().filter(c -> c.confidence() >= least).toList();
        List<Candidate> listed = method == Method.COHESION && minSize == 2 ? withDimers(confident, ranked) : confident;
        return listed.stream()
                .filter(c -> c.size() >= minSize && c.confidence() >= least)
                .toList();
    }

    /** Takes the sets of three or more in order, but none that shares over half of the smaller with one already taken. */
    public static List<Candidate> distinct(List<Candidate> ranked) {
        Overlaps taken = new Overlaps(List.of());
        return ranked.stream()
                .filter(c -> c.size() >= 3 && take(taken, c.members()))
                .toList();
    }

    /** Adds the pairs that lie within none of the larger sets. */
    static List<Candidate> withDimers(List<Candidate> larger, List<Candidate> ranked) {
        Overlaps taken = new Overlaps(larger.stream().map(Candidate::members).toList());
        Stream<Candidate> pairs = ranked.stream().filter(c -> c.size() == 2 && take(taken, c.members()));
        return Stream.concat(larger.stream(), pairs).sorted(Candidate.RANKING).toList();
    }

    private static boolean take(Overlaps taken, int[] set) {
        for (Overlaps.Overlap overlap : taken.with(set)) {
            if (2 * overlap.shared() > Math.min(set.length, taken.get(overlap.index()).length)) {
                return false;
            }
        }
        taken.add(set);
        return true;
    }

    /**
     * Returns the cut-off with the highest expected matched F1. With {@code h} expected hits among {@code k} calls and
     * {@code r} real complexes that is {@code 2h / (k + r)}, which one more call raises if its chance is over half of it.
     */
    static double cutOff(List<Candidate> ranked, int proteins) {
        double real = REAL_PER_CONFIDENCE
                        * ranked.stream().mapToDouble(Candidate::confidence).sum()
                + REAL_PER_PROTEIN * proteins;
        double hits = 0;
        int calls = 0;
        while (calls < ranked.size() && ranked.get(calls).confidence() > hits / (calls + real)) {
            hits += ranked.get(calls++).confidence();
        }
        return Math.max(LOWEST_CUT_OFF, hits / (calls + real));
    }
}
