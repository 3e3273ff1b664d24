package org.pcipg.calling.search;

import java.util.List;
import java.util.stream.Stream;
import org.pcipg.calling.Coefficients;
import org.pcipg.calling.evidence.Observations;
import org.pcipg.calling.evidence.Stage;
import org.pcipg.calling.results.Calls;
import org.pcipg.calling.results.Candidate;
import org.pcipg.calling.results.Reruns;
import org.pcipg.calling.study.Constants;
import org.pcipg.graph.Graph;
import org.pcipg.io.Progress;
import org.pcipg.network.Network;
import org.pcipg.parallel.Lazy;
import org.pcipg.parallel.Workers;
import org.pcipg.statistics.Seeds;

/** Calls complexes: it searches the study, and decoys of it for the error rate, and later thinned copies for stability. */
public final class Caller {
    private static final String STAGE = "Calling";

    private final Network network;
    private final Observations observed;
    private final Coefficients coefficients;
    private final long seed;
    private final Workers workers;

    public Caller(Network network, Observations observed, Coefficients coefficients, long seed, Workers workers) {
        this.network = network;
        this.observed = observed;
        this.coefficients = coefficients;
        this.seed = seed;
        this.workers = workers;
    }

    /** What one pass over a study found. */
    private record Pass(Search search, List<int[]> sets, List<Candidate> plausible, List<Candidate> candidates) {}

    /** Calls by the default method. */
    public Calls call(Progress progress) {
        progress.step(STAGE, 0, 2);
        List<Pass> first = workers.map(2, i -> i == 0 ? pass(observed) : decoy(0));
        progress.step(STAGE, 1, 2);
        Pass real = first.get(0);
        float cutOff = Shortlist.cutOff(real.candidates, observed.study().connected());
        List<Candidate> candidates =
                Shortlist.withChildren(judged(real.candidates, cutOff, first.get(1)), real.plausible);
        progress.step(STAGE, 2, 2);
        Lazy<Reruns> reruns = new Lazy<>(() -> ThinnedCopies.reruns(real.search, candidates, seed, workers.threads()));
        return calls(real.search, candidates, cutOff, real.sets, reruns);
    }

    /** Ranks sets that were found in another way, as they are. */
    public Calls rank(List<int[]> sets) {
        Search search = Search.of(observed, coefficients, workers);
        return calls(search, search.ranked(Stage.SEED, sets), 0, List.of(), Lazy.of(Reruns.NONE));
    }

    private Calls calls(Search search, List<Candidate> ranked, float cutOff, List<int[]> sets, Lazy<Reruns> reruns) {
        return new Calls(
                byNetworkArc(search.chances), byNetworkArc(search.edges.weights), ranked, cutOff, sets, reruns);
    }

    /** Pairs of the background get 0, and those that a source added have no place. */
    private float[] byNetworkArc(float[] values) {
        Graph graph = observed.study().graph;
        if (graph == network.graph()) {
            return values;
        }
        float[] moved = new float[network.graph().arcCount()];
        for (int arc = 0; arc < values.length; arc++) {
            int own = network.graph().arc(graph.source(arc), graph.target(arc));
            if (own >= 0) {
                moved[own] = values[arc];
            }
        }
        return moved;
    }

    /** Complexes and dimers are each held against their own kind. Decoys are added until the list of complexes is settled. */
    private List<Candidate> judged(List<Candidate> ranked, float cutOff, Pass firstDecoy) {
        ErrorRates complexes = new ErrorRates(ranked, c -> c.size() > 2);
        ErrorRates dimers = new ErrorRates(ranked, c -> c.size() == 2);
        double most =
                Constants.DECOYS * Math.max(1, 20_000.0 / observed.study().graph.arcCount());
        int made = 0;
        for (List<Pass> batch = List.of(firstDecoy); !batch.isEmpty(); ) {
            for (Pass decoy : batch) {
                complexes.add(decoy.candidates);
                dimers.add(decoy.candidates);
            }
            int next = made += batch.size();
            batch = workers.map(made < most && complexes.wantsMore(cutOff) ? 2 : 0, i -> decoy(next + i));
        }
        return Stream.concat(complexes.judged().stream(), dimers.judged().stream())
                .sorted((a, b) -> Float.compare(b.confidence(), a.confidence()))
                .toList();
    }

    /** The decoys are the same for every seed. A rate that lies just at the limit would otherwise let the seed end the list. */
    private Pass decoy(int index) {
        return pass(observed.decoys().draw(Seeds.of(1, "decoy", index), workers));
    }

    private Pass pass(Observations study) {
        Search search = Search.of(study, coefficients, workers);
        List<int[]> sets = search.cohesiveSets();
        List<Candidate> plausible = search.plausible(sets);
        return new Pass(search, sets, plausible, search.candidates(sets, plausible));
    }
}
