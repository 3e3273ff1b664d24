package org.pcipg.bench;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.pcipg.calling.Coefficients;
import org.pcipg.calling.Method;
import org.pcipg.calling.Selection;
import org.pcipg.calling.calibration.Calibration;
import org.pcipg.calling.evidence.Observations;
import org.pcipg.calling.results.Calls;
import org.pcipg.calling.results.Candidate;
import org.pcipg.calling.search.Caller;
import org.pcipg.experiments.Data;
import org.pcipg.io.Progress;
import org.pcipg.network.Network;
import org.pcipg.network.complexes.Overlaps;
import org.pcipg.parallel.Workers;
import org.pcipg.simulation.Interactome;

/** What is listed where there is nothing to find, and how much of a list is false where the truth is known. */
final class FalseDiscoveries {
    private static final int COPIES = 10;

    private FalseDiscoveries() {}

    static void run(Data data) {
        try (Workers workers = new Workers()) {
            rewired(data, workers);
            simulated(workers);
            allPairs(workers);
        }
    }

    private static Calls call(Network network, Coefficients coefficients, Workers workers) {
        return new Caller(network, Observations.of(network, List.of()), coefficients, 1, workers).call(Progress.SILENT);
    }

    private static void rewired(Data data, Workers workers) {
        List<Coefficients> fitted = Data.acrossSpecies(data.examples(), some -> Calibration.fit(some, workers));
        Bench.header("Rewired | Copies that list anything | Their sets with p < 0.05");
        for (int n = 0; n < fitted.size(); n++) {
            Network network = data.network(Data.ALL.get(n));
            Coefficients coefficients = fitted.get(n);
            List<Calls> copies = workers.map(COPIES, seed -> call(rewired(network, seed), coefficients, workers));
            List<Candidate> sets = copies.stream()
                    .flatMap(calls -> calls.candidates().stream())
                    .filter(c -> c.size() > 2)
                    .toList();
            Bench.print(
                    "| %s | %d of %d | %d of %d |",
                    Data.ALL.get(n),
                    copies.stream()
                            .filter(calls ->
                                    !Results.list(calls, Selection.DEFAULT).isEmpty())
                            .count(),
                    COPIES,
                    sets.stream().filter(c -> c.pValue() < 0.05).count(),
                    sets.size());
        }
    }

    /** Pairs the edges' ends at random. That is not how decoys are made, so the two check each other. */
    private static Network rewired(Network network, long seed) {
        List<String> ends = new ArrayList<>();
        List<Float> strengths = new ArrayList<>();
        network.forEachEdge((u, v, arc) -> {
            ends.addAll(network.names().of(new int[] {u, v}));
            strengths.add(network.strength(arc));
        });
        Collections.shuffle(ends, new Random(seed));
        Network.Builder builder = Network.builder();
        for (int edge = 0; edge < strengths.size(); edge++) {
            builder.add(ends.get(2 * edge), ends.get(2 * edge + 1), strengths.get(edge));
        }
        return builder.build();
    }

    private static void simulated(Workers workers) {
        Bench.header("False edges per protein | Listed | Stated rate | Share that match nothing planted");
        for (double noise : new double[] {1, 4, 8, 16}) {
            int listed = 0;
            int wrong = 0;
            double stated = 0;
            for (int seed = 1; seed <= COPIES; seed++) {
                Interactome truth = Interactome.simulate(1500, noise, seed);
                Overlaps planted =
                        new Overlaps(truth.planted().within(truth.network().names()));
                List<Candidate> list = call(truth.network(), Coefficients.shipped(), workers)
                        .select(Selection.DEFAULT, Method.COHESION);
                listed += list.size();
                wrong += (int)
                        list.stream().filter(c -> !planted.matches(c.members())).count();
                stated += list.size()
                        * list.stream().mapToDouble(Candidate::qValue).max().orElse(0);
            }
            Bench.print("| %.0f | %d | %.3f | %.3f |", noise, listed, stated / listed, (double) wrong / listed);
        }
    }

    private static void allPairs(Workers workers) {
        Bench.header("All pairs of | Listed from noise | Listed of 10 planted | Exact | Mean confidence");
        for (int proteins : new int[] {100, 400, 1500}) {
            Interactome truth = Interactome.allPairs(proteins, 10, 1);
            Overlaps planted =
                    new Overlaps(truth.planted().within(truth.network().names()));
            List<Candidate> list =
                    call(truth.network(), Coefficients.shipped(), workers).select(Selection.DEFAULT, Method.COHESION);
            Calls ofNoise = call(Interactome.allPairs(proteins, 0, 1).network(), Coefficients.shipped(), workers);
            Bench.print(
                    "| %d proteins | %d | %d | %d | %.2f |",
                    proteins,
                    Results.list(ofNoise, Selection.DEFAULT).size(),
                    list.size(),
                    list.stream()
                            .filter(c -> planted.with(c.members()).stream().anyMatch(o -> o.affinity() == 1))
                            .count(),
                    list.stream().mapToDouble(Candidate::confidence).average().orElse(0));
        }
    }
}
