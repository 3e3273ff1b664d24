package org.pcipg.bench;

import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.pcipg.Pcipg;
import org.pcipg.calling.Coefficients;
import org.pcipg.calling.Selection;
import org.pcipg.evaluation.Protocol;
import org.pcipg.evaluation.Scores;
import org.pcipg.experiments.Data;
import org.pcipg.internal.base.parallel.Workers;
import org.pcipg.internal.calling.calibration.Calibration;
import org.pcipg.internal.calling.calibration.Example;
import org.pcipg.internal.calling.evidence.Prospect;
import org.pcipg.internal.calling.search.Calls;
import org.pcipg.internal.calling.search.Search;
import org.pcipg.network.Fusion;
import org.pcipg.network.Network;
import org.pcipg.run.Prediction;

/** What each part adds. Unless a row says otherwise, the coefficients were fitted on the other species only. */
final class Ablation {
    private static final Set<String> OF_MEMBERSHIPS =
            Set.of("log_rate", "relative_membership", "log_gain_by_weight", "log_gain_by_strength");

    private Ablation() {}

    static void run(Data data) {
        Results results = new Results(data);
        List<Example> examples = data.examples();
        try (Workers workers = new Workers()) {
            List<Coefficients> fitted = Data.acrossSpecies(examples, some -> Calibration.fit(some, workers));
            List<Calls> calls = Data.call(examples, fitted, workers);
            results.add("Default", calls);
            List<Coefficients> counting =
                    Data.acrossSpecies(examples, some -> Calibration.without(OF_MEMBERSHIPS, some, workers));
            results.add("Members from counts, without the membership matrix", Data.call(examples, counting, workers));
            for (int n = 0; n < examples.size(); n++) {
                int length = Results.list(calls.get(n), Selection.DEFAULT).size();
                results.add(
                        "Seeds as they are", Data.ALL.get(n), seeds(examples.get(n), fitted.get(n), length, workers));
                results.add(
                        "No limit on false discoveries",
                        Data.ALL.get(n),
                        Results.list(calls.get(n), new Selection(null, 3, 1.0)));
            }
            List<Example> modelled = Data.ALL.stream()
                    .map(name -> data.example(name, data.network(name), new Pcipg().steps(60)))
                    .toList();
            results.add("With the neural model as evidence", Data.callAcrossSpecies(modelled, workers));
            results.printSummary();
            direction(data, workers);
            fusion(data, fitted.get(0));
        }
    }

    private static List<int[]> seeds(Example example, Coefficients coefficients, int length, Workers workers) {
        Search search = Search.of(example.observed(), coefficients, workers);
        return search.columns(search.cohesiveSets(), coefficients).prospects().stream()
                .map(Prospect::seed)
                .limit(length)
                .toList();
    }

    /** Only one network has a known direction, so it is cross-validated by complex. */
    private static void direction(Data data, Workers workers) {
        Network network = data.directed(Data.DIRECTED);
        Example directed = data.example(Data.DIRECTED, network, new Pcipg());
        Results results = new Results(data);
        header("`" + Data.DIRECTED + "`, cross-validated");
        for (Example example : List.of(directed.with(), directed)) {
            Calls calls = Calibration.crossValidate(List.of(example), workers).get(0);
            print(
                    example.observed().sources().isEmpty() ? "Undirected" : "Directed",
                    results.score(Data.DIRECTED, Results.list(calls, Selection.DEFAULT)));
        }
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
