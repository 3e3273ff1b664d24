package org.pcipg.bench;

import org.pcipg.experiments.Data;

import org.pcipg.calling.calibration.Calibration;
import org.pcipg.calling.evidence.Clues;
import org.pcipg.calling.Coefficients;
import org.pcipg.calling.calibration.Example;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.pcipg.parallel.Workers;

/** What templates and profiles add to a network, fitted on the other species: its networks, complexes and studies. */
final class Beyond {
    private static final List<List<String>> MIXES = Clues.mixes(List.of("annotations", "profiles", "templates"));

    private Beyond() {}

    static void run(Data data) {
        Inputs inputs = new Inputs(data);
        Results results = new Results(data);
        List<Example> examples = only(Data.ALL.stream().map(name -> inputs.example(name, false)).toList(), MIXES.get(MIXES.size() - 1));
        try (Workers workers = new Workers()) {
            List<Coefficients> fitted = Data.acrossSpecies(examples, some -> Calibration.fit(some, workers));
            results.add("the network", Data.call(only(examples, List.of()), fitted, workers));
            for (List<String> mix : MIXES) {
                results.add("with " + String.join(", ", mix), Data.call(only(examples, mix), fitted, workers));
            }
            results.add(
                    "with all three, each added as if alone",
                    Data.call(examples, fitted.stream().map(Beyond::withoutMixes).toList(), workers));
            List<Example> shuffled = Data.ALL.stream().map(name -> inputs.example(name, true)).toList();
            results.add("with shuffled sequences", Data.call(only(shuffled, List.of("templates")), fitted, workers));
            results.add("with shuffled profiles", Data.call(only(shuffled, List.of("profiles")), fitted, workers));
        }
        results.printSummary();
        results.printByNetwork("Matched F1", "matched_f1");
        results.printByNetwork("Complexes", "predicted");
    }

    private static List<Example> only(List<Example> examples, List<String> sources) {
        return examples.stream().map(example -> example.with(sources.toArray(String[]::new))).toList();
    }

    private static Coefficients withoutMixes(Coefficients coefficients) {
        Map<String, Map<String, Double>> stages = new TreeMap<>(coefficients.stages());
        stages.keySet().removeIf(stage -> stage.indexOf('+') != stage.lastIndexOf('+'));
        return new Coefficients(stages, List.of());
    }
}
