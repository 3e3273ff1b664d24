package org.pcipg.bench;

import static java.util.stream.Collectors.joining;
import static org.pcipg.bench.Bench.WORKERS;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pcipg.calling.Coefficients;
import org.pcipg.calling.Method;
import org.pcipg.calling.Selection;
import org.pcipg.calling.calibration.Example;
import org.pcipg.calling.results.Calls;
import org.pcipg.calling.results.Candidate;
import org.pcipg.evaluation.Protocol;
import org.pcipg.evaluation.Scores;
import org.pcipg.experiments.Data;
import org.pcipg.experiments.Figures;
import org.pcipg.experiments.Measures;
import org.pcipg.io.files.Decimals;

/** Scores by method and network. */
final class Results {
    private final Data data;
    private final Map<String, Measures> measures = new HashMap<>();
    private final Figures figures = new Figures();

    Results(Data data) {
        this.data = data;
    }

    private Measures on(String network) {
        return measures.computeIfAbsent(network, name -> new Measures(data, name, Protocol.DEFAULT, 1));
    }

    Scores score(String network, List<int[]> sets) {
        return on(network).score(sets);
    }

    void add(String method, String network, List<int[]> sets) {
        figures.add(network, method, 0, on(network).of(sets));
    }

    /** Adds a list for each of {@link Data#ALL}, by its place there. */
    void add(String method, IntFunction<List<int[]>> lists) {
        IntStream.range(0, Data.ALL.size()).forEach(n -> add(method, Data.ALL.get(n), lists.apply(n)));
    }

    /** Adds the default list for each of them. */
    void add(String method, List<Calls> calls) {
        IntStream.range(0, calls.size())
                .forEach(n -> add(method, Data.ALL.get(n), list(calls.get(n), Selection.DEFAULT)));
    }

    static List<Calls> shipped(List<Example> examples) {
        return WORKERS.map(examples.size(), n -> examples.get(n).call(Coefficients.shipped(), WORKERS));
    }

    static List<int[]> list(Calls calls, Selection selection) {
        return calls.select(selection, Method.COHESION).stream()
                .map(Candidate::members)
                .toList();
    }

    /** Returns the first so many sets that give the highest weighted F1, to within a step of five. */
    static List<int[]> bestCut(Calls calls, Function<List<int[]>, Scores> score) {
        List<int[]> ranked = list(calls, new Selection(0.0, 3));
        return IntStream.iterate(5, length -> length < Math.min(1000, ranked.size()), length -> length + 5)
                .mapToObj(length -> ranked.subList(0, length))
                .max(Comparator.comparingDouble(sets -> score.apply(sets).weightedF1()))
                .orElse(ranked);
    }

    /** Prints the means over yeast and over BioPlex. */
    void printSummary() {
        List<String> shown = List.of("matched_f1", "weighted_f1", "subunit_precision", "subunit_recall");
        String titles = "matched F1 | weighted F1 | subunit precision | subunit recall";
        Bench.header("| Yeast: " + titles + " | BioPlex: " + titles + " | `huri`: matched F1");
        for (String method : figures.conditions()) {
            Stream<String> means = Stream.of(Data.YEAST, Data.BIOPLEX)
                    .flatMap(group -> shown.stream().map(measure -> mean(method, group, measure)));
            Bench.row(method, means.collect(joining(" | ")), mean(method, List.of("huri"), "matched_f1"));
        }
    }

    void printByNetwork(String title, String measure) {
        Bench.header(title + " | " + String.join(" | ", Data.ALL));
        for (String method : figures.conditions()) {
            Stream<String> means = Data.ALL.stream().map(network -> mean(method, List.of(network), measure));
            Bench.row(method, means.collect(joining(" | ")));
        }
    }

    private String mean(String method, List<String> networks, String measure) {
        double mean = networks.stream()
                .mapToDouble(network -> figures.get(network, method, measure).mean())
                .average()
                .orElseThrow();
        return Double.isNaN(mean) ? "" : Decimals.brief(mean);
    }
}
