package org.pcipg.internal.calling.search;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pcipg.calling.Coefficients;
import org.pcipg.internal.base.graph.Graph;
import org.pcipg.internal.base.parallel.Workers;
import org.pcipg.internal.calling.evidence.Features;
import org.pcipg.internal.calling.evidence.Interactions;
import org.pcipg.internal.calling.evidence.Observations;
import org.pcipg.internal.model.Seeds;

/** Calls complexes: it searches the network, then decoys of it for the error rate, then thinned copies for stability. */
public final class Caller {
    private static final int RERUNS = 10;
    private static final double DROPPED_IN_A_RERUN = 0.2;

    private final Observations observed;
    private final Coefficients coefficients;
    private final long seed;
    private final Workers workers;
    private final Search search;

    public Caller(Observations observed, Coefficients coefficients, long seed, Workers workers) {
        this.observed = observed;
        this.coefficients = coefficients;
        this.seed = seed;
        this.workers = workers;
        search = Search.of(observed, coefficients, workers);
    }

    /** Calls by the default method, and reruns it. */
    public Calls call() {
        return call(RERUNS);
    }

    /** The same list, without what stability and cores need. */
    public Calls list() {
        return call(0);
    }

    private Calls call(int reruns) {
        List<int[]> sets = search.cohesiveSets();
        List<Candidate> candidates = judged(search.candidates(sets, coefficients));
        return search.calls(candidates, cutOff(candidates, observed.pairs()), sets, workers.map(reruns, this::rerun));
    }

    /** Returns the least confidence of the default list. Proteins that are only in the background are not counted. */
    public static float cutOff(List<Candidate> ranked, Interactions pairs) {
        Graph graph = pairs.graph();
        long proteins = IntStream.range(0, graph.size())
                .filter(v -> graph.degree(v) > 0)
                .count();
        return Shortlist.cutOff(ranked, (int) Math.max(1, proteins), Shortlist.MARGIN);
    }

    /** Ranks sets that were found in another way, as they are. */
    public Calls rank(List<int[]> sets) {
        float[] logits = search.ofSets(sets).logits(coefficients);
        List<Candidate> ranked = IntStream.range(0, sets.size())
                .mapToObj(s -> Candidate.of(sets.get(s), (float) Features.probability(logits[s])))
                .sorted(Candidate.RANKING)
                .toList();
        return search.calls(ranked, 0, List.of(), List.of());
    }

    /** Complexes and dimers are each held against their own kind. */
    private List<Candidate> judged(List<Candidate> ranked) {
        NullSets complexes = new NullSets(ranked, c -> c.size() > 2);
        NullSets dimers = new NullSets(ranked, c -> c.size() == 2);
        int made = 0;
        do {
            int first = made;
            for (List<Candidate> found : workers.map(first < 2 ? 1 : 2, i -> decoy(first + i))) {
                complexes.add(found);
                dimers.add(found);
                made++;
            }
        } while (complexes.wantsMore() || dimers.wantsMore());
        return Stream.concat(complexes.judged().stream(), dimers.judged().stream())
                .sorted(Comparator.comparing(Candidate::confidence, Comparator.reverseOrder()))
                .toList();
    }

    private List<Candidate> decoy(int index) {
        return candidates(Search.of(observed.decoy(Seeds.of(seed, "decoy", index), workers), coefficients, workers));
    }

    /** Calls again with some edges gone. */
    private List<int[]> rerun(int index) {
        List<Candidate> found = candidates(search.thinned(DROPPED_IN_A_RERUN, Seeds.of(seed, "rerun", index)));
        return Shortlist.withLonePairs(found).stream().map(Candidate::members).toList();
    }

    private List<Candidate> candidates(Search other) {
        return other.candidates(other.cohesiveSets(), coefficients);
    }
}
