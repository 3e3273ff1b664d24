package org.pcipg.bench;

import static org.pcipg.bench.Bench.WORKERS;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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
import org.pcipg.simulation.Interactome;

/** What is listed where there is nothing to find, and how much of a list is false where the truth is known. */
final class FalseDiscoveries {
    private static final int COPIES = 10;

    private FalseDiscoveries() {}

    static void run(Data data) {
        Bench.header("Rewired | Copies that list anything | Their sets with p < 0.05");
        List<Coefficients> fitted = Data.acrossSpecies(data.examples(), some -> Calibration.fit(some, WORKERS));
        IntStream.range(0, fitted.size()).forEach(n -> rewired(data, Data.ALL.get(n), fitted.get(n)));
        Bench.header("False edges per protein | Listed | Stated rate | Share that match nothing planted");
        IntStream.of(1, 4, 8, 16).forEach(FalseDiscoveries::simulated);
        Bench.header("All pairs of | Listed from noise | Listed of 10 planted | Exact | Mean confidence");
        IntStream.of(100, 400, 1500).forEach(FalseDiscoveries::allPairs);
    }

    private static Calls call(Network network, Coefficients coefficients) {
        return new Caller(network, Observations.of(network, List.of()), coefficients, 1, WORKERS).call(Progress.SILENT);
    }

    private static List<Candidate> list(Interactome truth) {
        return call(truth.network(), Coefficients.shipped()).select(Selection.DEFAULT, Method.COHESION);
    }

    private static void rewired(Data data, String name, Coefficients coefficients) {
        int listing = 0;
        List<Candidate> sets = new ArrayList<>();
        for (Calls calls : WORKERS.map(COPIES, seed -> call(rewired(data.network(name), seed), coefficients))) {
            listing += Results.list(calls, Selection.DEFAULT).isEmpty() ? 0 : 1;
            calls.candidates().stream().filter(set -> set.size() > 2).forEach(sets::add);
        }
        long low = sets.stream().filter(set -> set.pValue() < 0.05).count();
        Bench.row(name, listing + " of " + COPIES, low + " of " + sets.size());
    }

    /** Pairs the edges' ends at random. That is not how decoys are made, so the two check each other. */
    private static Network rewired(Network network, long seed) {
        List<String> ends = new ArrayList<>();
        network.forEachEdge((u, v, arc) -> ends.addAll(network.names().of(new int[] {u, v})));
        Iterator<String> next = Bench.shuffled(ends, new Random(seed)).iterator();
        Network.Builder builder = Network.builder();
        network.forEachEdge((u, v, arc) -> builder.add(next.next(), next.next(), network.strength(arc)));
        return builder.build();
    }

    private static void simulated(int noise) {
        int listed = 0;
        double wrong = 0;
        double stated = 0;
        for (int seed = 1; seed <= COPIES; seed++) {
            Interactome truth = Interactome.simulate(1500, noise, seed);
            Overlaps planted =
                    new Overlaps(truth.planted().within(truth.network().names()));
            List<Candidate> list = list(truth);
            listed += list.size();
            wrong += (double)
                    list.stream().filter(c -> !planted.matches(c.members())).count();
            stated += list.size()
                    * list.stream().mapToDouble(Candidate::qValue).max().orElse(0);
        }
        Bench.row(noise, listed, stated / listed, wrong / listed);
    }

    private static void allPairs(int proteins) {
        Interactome truth = Interactome.allPairs(proteins, 10, 1);
        Overlaps planted = new Overlaps(truth.planted().within(truth.network().names()));
        List<Candidate> list = list(truth);
        Stream<Overlaps.Overlap> overlaps = list.stream().flatMap(c -> planted.with(c.members()).stream());
        long exact = overlaps.filter(overlap -> overlap.affinity() == 1).count();
        double confidence =
                list.stream().mapToDouble(Candidate::confidence).average().orElse(0);
        Bench.row(
                proteins + " proteins",
                list(Interactome.allPairs(proteins, 0, 1)).size(),
                list.size(),
                exact,
                confidence);
    }
}
