package org.pcipg.run;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.pcipg.io.AtomicFile;

/** Stores a prediction in a folder, and opens it again from that folder alone. */
public final class RunFolder {
    static final String DATA = "data.safetensors";

    /** Every name that a run writes, but the manifest's. */
    static final List<String> FILES = List.of(
            "complexes.txt",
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
        Tables.of(prediction).forEach((name, text) -> files.put(name, AtomicFile.Content.of(text)));
        prediction.model().ifTrained().map(StoredModel::of).ifPresent(files::putAll);
        files.put(DATA, StoredData.of(prediction));
        return files;
    }
}
