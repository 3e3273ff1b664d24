package org.pcipg.bench;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import org.pcipg.Pcipg;
import org.pcipg.calling.Coefficients;
import org.pcipg.calling.Selection;
import org.pcipg.calling.calibration.Calibration;
import org.pcipg.calling.calibration.Example;
import org.pcipg.calling.results.Calls;
import org.pcipg.calling.results.Candidate;
import org.pcipg.calling.search.Search;
import org.pcipg.evaluation.Protocol;
import org.pcipg.evaluation.Scores;
import org.pcipg.experiments.Data;
import org.pcipg.network.Fusion;
import org.pcipg.network.Network;
import org.pcipg.parallel.Workers;
import org.pcipg.run.Prediction;

/** What each part adds. Unless a row says otherwise, the coefficients were fitted on the other species only. */
final class Ablation {
    /** The features that each row leaves out. */
    private static final Map<String, Set<String>> PARTS = new TreeMap<>(Map.of(
            "Without the membership matrix", Set.of("log_membership"),
            "Without rival seeds", Set.of("against_rival"),
            "Without spare pairs", Set.of("log_spare_pairs")));

    private Ablation() {}

    static void run(Data data) {
        Results results = new Results(data);
        List<Example> examples = data.examples();
        try (Workers workers = new Workers()) {
            List<Coefficients> fitted = Data.acrossSpecies(examples, some -> Calibration.fit(some, workers));
            List<Calls> calls = Data.call(examples, fitted, workers);
            results.add("Default", calls);
            PARTS.forEach((row, features) -> results.add(
                    row,
                    Data.call(
                            examples,
                            Data.acrossSpecies(examples, some -> Calibration.without(features, some, workers)),
                            workers)));
            for (int n = 0; n < examples.size(); n++) {
                int length = Results.list(calls.get(n), Selection.DEFAULT).size();
                results.add(
                        "Seeds as they are", Data.ALL.get(n), seeds(examples.get(n), fitted.get(n), length, workers));
                results.add(
                        "No limit on false discoveries",
                        Data.ALL.get(n),
                        Results.list(calls.get(n), new Selection(null, 3, 1.0)));
            }
            results.printSummary();
            fusion(data, fitted.get(0));
        }
    }

    private static List<int[]> seeds(Example example, Coefficients coefficients, int length, Workers workers) {
        Search search = Search.of(example.observed(), coefficients, workers);
        return search.seeds(search.plausible(search.cohesiveSets())).stream()
                .map(Candidate::members)
                .limit(length)
                .toList();
    }

    /** A dense weighted network. */
    private static void fusion(Data data, Coefficients coefficients) {
        Network fused = Fusion.of(Data.YEAST.stream().map(data::network).toList());
        List<int[]> reference = Protocol.DEFAULT.detectable(data.reference("collins"), fused);
        Function<List<int[]>, Scores> score = sets -> Scores.of(sets, reference, Protocol.DEFAULT);
        Pcipg pcipg = new Pcipg().coefficients(coefficients);
        Prediction prediction = pcipg.predict(fused);
        header("Five yeast networks");
        print("Fused", score.apply(prediction.sets()));
        print(
                "Fused, at the best cut-off",
                score.apply(
                        Results.bestCut(prediction.with(new Selection(0.0, 3)).sets(), score)));
        print(
                "Their plain union",
                score.apply(pcipg.predict(fused.withoutStrengths()).sets()));
        print(
                "`biogrid` alone",
                score.apply(pcipg.predict(data.network("biogrid")).complexList().numbered(fused.names())));
    }

    private static void header(String title) {
        Bench.header(title + " | Matched F1 | Weighted F1 | Subunit precision | Subunit recall");
    }

    private static void print(String row, Scores s) {
        Bench.print(
                "| %s | %.3f | %.3f | %.3f | %.3f |",
                row, s.matchedF1(), s.weightedF1(), s.subunitPrecision(), s.subunitRecall());
    }
}
