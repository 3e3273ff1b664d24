package org.pcipg.bench;

import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.pcipg.calling.Coefficients;
import org.pcipg.calling.Selection;
import org.pcipg.calling.calibration.Example;
import org.pcipg.calling.results.Calls;
import org.pcipg.experiments.Data;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Names;
import org.pcipg.parallel.Workers;

/** The default list beside its rivals and chance. */
final class Accuracy {
    private Accuracy() {}

    /** Each folder in {@code peers}, and each of {@code more}, holds one method's lists, named after the networks. */
    static void run(Data data, List<Path> more) {
        Results results = new Results(data);
        List<Example> all = data.withAllEvidence();
        List<Example> plain = all.stream().map(Example::with).toList();
        List<Example> annotated =
                all.stream().map(example -> example.with("annotations")).toList();
        try (Workers workers = new Workers()) {
            List<Calls> calls = Data.callAcrossSpecies(plain, workers);
            results.add("pcipg", calls);
            results.add("with GO", Data.callAcrossSpecies(annotated, workers));
            results.add(
                    "with the shipped coefficients",
                    Data.call(plain, Collections.nCopies(plain.size(), Coefficients.shipped()), workers));
            for (int n = 0; n < calls.size(); n++) {
                String name = Data.ALL.get(n);
                Names names = data.network(name).names();
                results.add(
                        "at the best cut-off",
                        name,
                        Results.bestCut(
                                Results.list(calls.get(n), new Selection(0.0, 3)), sets -> results.score(name, sets)));
                ComplexList list = ComplexList.of(name, Results.list(calls.get(n), Selection.DEFAULT), names);
                results.add("with names shuffled", name, list.shuffled(names, 1).numbered(names));
            }
        }
        Stream.concat(more.stream(), Stream.of(data.folder().resolve("peers"))).forEach(folder -> {
            for (String name : Data.ALL) {
                Names names = data.network(name).names();
                Data.lists(folder, name)
                        .forEach((tool, file) ->
                                results.add(tool, name, ComplexList.read(file).numbered(names)));
            }
        });
        results.printSummary();
        results.printByNetwork("Weighted F1", "weighted_f1");
        results.printByNetwork("Matched F1", "matched_f1");
        results.printByNetwork("Complexes", "predicted");
    }
}
