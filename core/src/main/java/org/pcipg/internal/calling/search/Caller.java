package org.pcipg.internal.calling.search;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pcipg.calling.Coefficients;
import org.pcipg.internal.base.parallel.Lazy;
import org.pcipg.internal.base.parallel.Workers;
import org.pcipg.internal.calling.evidence.Features;
import org.pcipg.internal.calling.evidence.Interactions;
import org.pcipg.internal.calling.evidence.Observations;
import org.pcipg.internal.model.Seeds;
import org.pcipg.io.Progress;

/** Calls complexes: it searches the network, and decoys of it for the error rate, and later thinned copies for stability. */
public final class Caller {
    /** Few lists hold dimers, so for them alone decoys are added only up to this many edges in all. */
    private static final int EDGES_FOR_DIMERS = 10_000;

    private static final String STAGE = "Calling";

    private final Observations observed;
    private final Coefficients coefficients;
    private final long seed;
    private final Workers workers;

    public Caller(Observations observed, Coefficients coefficients, long seed, Workers workers) {
        this.observed = observed;
        this.coefficients = coefficients;
        this.seed = seed;
        this.workers = workers;
    }

    /** What one pass over a network found. */
    private record Pass(Search search, List<int[]> sets, List<Candidate> candidates) {}

    /** Calls by the default method. */
    public Calls call(Progress progress) {
        progress.step(STAGE, 0, 2);
        List<Pass> first = workers.map(2, i -> i == 0 ? pass(Search.of(observed, coefficients, workers)) : decoy(0));
        progress.step(STAGE, 1, 2);
        Pass real = first.get(0);
        List<Candidate> candidates = judged(real.candidates, first.get(1));
        progress.step(STAGE, 2, 2);
        return real.search.calls(
                candidates,
                cutOff(candidates, observed.pairs()),
                real.sets,
                new Lazy<>(() -> Reruns.of(
                        real.search, candidates, observed.network().size(), coefficients, seed, workers.threads())));
    }

    /** Returns the least confidence of the default list. Proteins that are only in the background are not counted. */
    public static float cutOff(List<Candidate> ranked, Interactions pairs) {
        return Shortlist.cutOff(ranked, Math.max(1, pairs.connected()), Shortlist.MARGIN);
    }

    /** Ranks sets that were found in another way, as they are. */
    public Calls rank(List<int[]> sets) {
        Search search = Search.of(observed, coefficients, workers);
        float[] logits = search.ofSets(sets).logits(coefficients);
        List<Candidate> ranked = IntStream.range(0, sets.size())
                .mapToObj(s -> Candidate.of(sets.get(s), (float) Features.probability(logits[s])))
                .sorted(Candidate.RANKING)
                .toList();
        return search.calls(ranked, 0, List.of(), Lazy.of(Reruns.NONE));
    }

    /** Complexes and dimers are each held against their own kind. */
    private List<Candidate> judged(List<Candidate> ranked, Pass firstDecoy) {
        NullSets complexes = new NullSets(ranked, c -> c.size() > 2);
        NullSets dimers = new NullSets(ranked, c -> c.size() == 2);
        long edges = observed.pairs().graph().arcCount() / 2;
        float cutOff = cutOff(ranked, observed.pairs());
        double share = observed.decoyShare();
        int made = 0;
        for (List<Pass> batch = List.of(firstDecoy); !batch.isEmpty(); ) {
            for (Pass decoy : batch) {
                complexes.add(decoy.candidates, share);
                dimers.add(decoy.candidates, share);
            }
            int next = made += batch.size();
            boolean more = complexes.wantsMore(cutOff) || (made * edges < EDGES_FOR_DIMERS && dimers.wantsMore(1));
            batch = workers.map(more ? Math.min(2, NullSets.MOST_DECOYS - made) : 0, i -> decoy(next + i));
        }
        return Stream.concat(complexes.judged().stream(), dimers.judged().stream())
                .sorted((a, b) -> Float.compare(b.confidence(), a.confidence()))
                .toList();
    }

    private Pass decoy(int index) {
        return pass(Search.of(observed.decoy(Seeds.of(seed, "decoy", index), workers), coefficients, workers));
    }

    private Pass pass(Search search) {
        List<int[]> sets = search.cohesiveSets();
        return new Pass(search, sets, search.candidates(sets, coefficients));
    }
}
