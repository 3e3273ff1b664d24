package org.pcipg.bench;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.pcipg.calling.Coefficients;
import org.pcipg.calling.Selection;
import org.pcipg.calling.calibration.Calibration;
import org.pcipg.calling.calibration.Example;
import org.pcipg.calling.results.Calls;
import org.pcipg.experiments.Data;
import org.pcipg.io.files.Decimals;
import org.pcipg.parallel.Workers;

/** What templates and profiles add to a network, fitted on the other species: its networks, complexes and studies. */
final class Beyond {
    private static final List<String> ALL = List.of("annotations", "profiles", "templates");
    private static final List<List<String>> MIXES = List.of(
            List.of("annotations"),
            List.of("templates"),
            List.of("profiles"),
            List.of("annotations", "templates"),
            ALL);

    private Beyond() {}

    static void run(Data data) {
        Inputs inputs = new Inputs(data);
        Results results = new Results(data);
        List<Example> examples =
                only(Data.ALL.stream().map(name -> inputs.example(name, false)).toList(), ALL);
        try (Workers workers = new Workers()) {
            List<Coefficients> fitted = Data.acrossSpecies(examples, some -> Calibration.fit(some, workers));
            results.add("the network", Data.call(only(examples, List.of()), fitted, workers));
            for (List<String> mix : MIXES) {
                results.add("with " + String.join(", ", mix), Data.call(only(examples, mix), fitted, workers));
            }
            List<Example> shuffled =
                    Data.ALL.stream().map(name -> inputs.example(name, true)).toList();
            results.add("with shuffled sequences", Data.call(only(shuffled, List.of("templates")), fitted, workers));
            results.add("with shuffled profiles", Data.call(only(shuffled, List.of("profiles")), fitted, workers));
        }
        results.printSummary();
        results.printByNetwork("Matched F1", "matched_f1");
        results.printByNetwork("Complexes", "predicted");
    }

    /** Yeast has one weak study to teach from, so BioPlex's profiles are also cross-validated by complex, and by study too. */
    static void profiles(Data data) {
        Inputs inputs = new Inputs(data);
        Results results = new Results(data);
        Function<List<String>, List<Example>> with = studies -> Data.BIOPLEX.stream()
                .map(name -> inputs.withProfiles(name, studies))
                .toList();
        List<Example> all = with.apply(List.of("hela", "heusel2019", "kirkwood2013", "scott2017"));
        Bench.header("Matched F1, fitted on other complexes | " + String.join(" | ", Data.BIOPLEX));
        try (Workers workers = new Workers()) {
            BiConsumer<String, List<Calls>> row = (title, calls) -> Bench.print(
                    "| %s | %s |",
                    title,
                    IntStream.range(0, calls.size())
                            .mapToObj(n ->
                                    results.score(Data.BIOPLEX.get(n), Results.list(calls.get(n), Selection.DEFAULT)))
                            .map(scores -> Decimals.brief(scores.matchedF1()))
                            .collect(joining(" | ")));
            row.accept("the network", Calibration.crossValidate(only(all, List.of()), only(all, List.of()), workers));
            row.accept("with all four studies", Calibration.crossValidate(all, all, workers));
            row.accept(
                    "with HeLa and Heusel, fitted on Kirkwood and Scott",
                    Calibration.crossValidate(
                            with.apply(List.of("kirkwood2013", "scott2017")),
                            with.apply(List.of("hela", "heusel2019")),
                            workers));
        }
    }

    private static List<Example> only(List<Example> examples, List<String> sources) {
        return examples.stream()
                .map(example -> example.with(sources.toArray(String[]::new)))
                .toList();
    }
}
