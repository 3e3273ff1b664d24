package org.pcipg.bench;

import static org.pcipg.bench.Bench.WORKERS;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Stream;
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
import org.pcipg.network.ComplexList;
import org.pcipg.network.Fusion;
import org.pcipg.network.Names;
import org.pcipg.network.Network;
import org.pcipg.run.Prediction;

/** The default list beside its rivals, chance, and itself without a part. */
final class Accuracy {
    /** The features that each row of the ablation leaves out. */
    private static final Map<String, Set<String>> PARTS = new TreeMap<>(Map.of(
            "Without the membership matrix", Set.of("log_membership"),
            "Without rival seeds", Set.of("against_rival"),
            "Without spare pairs", Set.of("log_spare_pairs")));

    private Accuracy() {}

    /** Each folder in {@code peers}, and each of {@code more}, holds one method's lists, named after the networks. */
    static void run(Data data, List<Path> more) {
        Results results = new Results(data);
        List<Example> plain = new ArrayList<>();
        List<Example> annotated = new ArrayList<>();
        for (String name : Data.ALL) {
            Network network = data.directed(name);
            Example example = data.example(name, network, new Pcipg().annotations(data.annotations(name, network)));
            plain.add(example.with());
            annotated.add(example.with("annotations"));
        }
        List<Calls> calls = Data.callAcrossSpecies(plain, WORKERS);
        results.add("pcipg", calls);
        results.add("with GO", Data.callAcrossSpecies(annotated, WORKERS));
        results.add("with the shipped coefficients", Results.shipped(plain));
        results.add(
                "at the best cut-off",
                n -> Results.bestCut(calls.get(n), sets -> results.score(Data.ALL.get(n), sets)));
        results.add("with names shuffled", n -> {
            Names names = plain.get(n).network().names();
            ComplexList list = ComplexList.of("pcipg", Results.list(calls.get(n), Selection.DEFAULT), names);
            return list.shuffled(names, 1).numbered(names);
        });
        for (Path folder : Stream.concat(more.stream(), Stream.of(data.folder().resolve("peers")))
                .toList()) {
            for (String name : Data.ALL) {
                Names names = data.network(name).names();
                Data.lists(folder, name)
                        .forEach((tool, file) ->
                                results.add(tool, name, ComplexList.read(file).numbered(names)));
            }
        }
        results.printSummary();
        results.printByNetwork("Weighted F1", "weighted_f1");
        results.printByNetwork("Matched F1", "matched_f1");
        results.printByNetwork("Complexes", "predicted");
    }

    /** What each part adds. Unless a row says otherwise, the coefficients were fitted on the other species only. */
    static void ablation(Data data) {
        Results results = new Results(data);
        List<Example> examples = data.examples();
        List<Coefficients> fitted = without(Set.of(), examples);
        List<Calls> calls = Data.call(examples, fitted, WORKERS);
        results.add("Default", calls);
        PARTS.forEach((row, features) -> results.add(row, Data.call(examples, without(features, examples), WORKERS)));
        results.add("Seeds as they are", n -> {
            Search search = Search.of(examples.get(n).observed(), fitted.get(n), WORKERS);
            return search.seeds(search.plausible(search.cohesiveSets())).stream()
                    .map(Candidate::members)
                    .limit(Results.list(calls.get(n), Selection.DEFAULT).size())
                    .toList();
        });
        results.add("No limit on false discoveries", n -> Results.list(calls.get(n), new Selection(null, 3, 1.0)));
        results.printSummary();
        fusion(data, new Pcipg().coefficients(fitted.get(0)));
    }

    private static List<Coefficients> without(Set<String> features, List<Example> examples) {
        return Data.acrossSpecies(examples, some -> Calibration.without(features, some, WORKERS));
    }

    /** A dense weighted network. */
    private static void fusion(Data data, Pcipg pcipg) {
        Network fused = Fusion.of(Data.YEAST.stream().map(data::network).toList());
        List<int[]> reference = Protocol.DEFAULT.detectable(data.reference("collins"), fused);
        Function<List<int[]>, Scores> score = sets -> Scores.of(sets, reference, Protocol.DEFAULT);
        BiConsumer<String, List<int[]>> row = (title, sets) -> {
            Scores s = score.apply(sets);
            Bench.row(title, s.matchedF1(), s.weightedF1(), s.subunitPrecision(), s.subunitRecall());
        };
        Prediction all = pcipg.predict(fused);
        Bench.header("Five yeast networks | Matched F1 | Weighted F1 | Subunit precision | Subunit recall");
        row.accept("Fused", all.sets());
        row.accept("Fused, at the best cut-off", Results.bestCut(all.calls(), score));
        row.accept("Their plain union", pcipg.predict(fused.withoutStrengths()).sets());
        ComplexList alone = pcipg.predict(data.network("biogrid")).complexList();
        row.accept("`biogrid` alone", alone.numbered(fused.names()));
    }
}
