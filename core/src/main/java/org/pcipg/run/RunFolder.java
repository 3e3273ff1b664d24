package org.pcipg.run;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.pcipg.io.AtomicFile;
import org.pcipg.io.Tsv;
import org.pcipg.run.Complex.Subunit;

/** Stores a prediction in a folder, and opens it again from that folder alone. */
public final class RunFolder {
    static final String LIST = "complexes.txt";
    static final String DATA = "data.safetensors";

    /** Every name that a run writes, but the manifest's. */
    static final List<String> FILES = List.of(
            LIST,
            "complexes.tsv",
            "members.tsv",
            "near-misses.tsv",
            "edges.tsv",
            "proteins.tsv",
            DATA,
            StoredModel.WEIGHTS,
            StoredModel.EMBEDDINGS);

    private RunFolder() {}

    public static StoredRun write(Prediction prediction, Path folder) {
        try (RunWriter writer = RunWriter.open(folder, false)) {
            return writer.write(prediction);
        }
    }

    public static Prediction read(Path folder) {
        return StoredRun.open(folder).prediction();
    }

    static Map<String, AtomicFile.Content> contents(Prediction prediction) {
        Map<String, AtomicFile.Content> files = new TreeMap<>();
        tables(prediction).forEach((name, text) -> files.put(name, AtomicFile.Content.of(text)));
        prediction.model().ifTrained().map(StoredModel::of).ifPresent(files::putAll);
        files.put(DATA, StoredData.of(prediction));
        return files;
    }

    /** Returns the text of the files that people read. */
    static Map<String, String> tables(Prediction run) {
        List<Complex> list = run.complexes();
        Function<Function<Complex, List<Subunit>>, Tsv> subunits =
                part -> Tsv.of(Subunit.class, list.stream().map(part).flatMap(List::stream));
        return Map.of(
                LIST,
                list.stream().map(c -> String.join("\t", c.members()) + "\n").collect(joining()),
                "complexes.tsv",
                Tsv.of(Complex.class, list.stream()).toString(),
                "members.tsv",
                subunits.apply(Complex::subunits).toString(),
                "near-misses.tsv",
                subunits.apply(Complex::nearMisses).toString(),
                "edges.tsv",
                Tsv.of(Edge.class, Edge.of(run)).toString(),
                "proteins.tsv",
                Tsv.of(Protein.class, Protein.of(run)).toString());
    }
}
