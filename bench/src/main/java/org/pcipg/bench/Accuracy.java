package org.pcipg.bench;

import static org.pcipg.bench.Bench.WORKERS;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.pcipg.Pcipg;
import org.pcipg.calling.Selection;
import org.pcipg.calling.calibration.Example;
import org.pcipg.calling.results.Calls;
import org.pcipg.experiments.Data;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Names;
import org.pcipg.network.Network;

/** The default list beside its rivals and chance. */
final class Accuracy {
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
}
