package org.pcipg.run;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.pcipg.io.AtomicFile;
import org.pcipg.io.InputException;
import org.pcipg.io.Safetensors;
import org.pcipg.model.Model;

/** Stores a prediction in a folder, and opens it again from that folder alone. */
public final class RunFolder {
    static final String MODEL = "model.safetensors";
    static final String DATA = "data.safetensors";

    /** Every name that a run writes, but the manifest's. */
    static final List<String> FILES =
            List.of("complexes.txt", "complexes.tsv", "members.tsv", "edges.tsv", "proteins.tsv", MODEL, DATA);

    private RunFolder() {}

    public static void write(Prediction prediction, Path folder) {
        try (RunWriter writer = RunWriter.open(folder, false)) {
            writer.write(prediction);
        }
    }

    public static Prediction read(Path folder) {
        if (!Files.exists(folder.resolve(Manifest.FILE))) {
            throw new InputException(folder + ": not the folder of a finished run, as it has no " + Manifest.FILE);
        }
        Manifest manifest = Manifest.read(folder);
        Model model = Model.load(manifest.settings().architecture(), intact(folder.resolve(MODEL), manifest));
        return new StoredData(intact(folder.resolve(DATA), manifest)).read(manifest, model);
    }

    private static Safetensors intact(Path file, Manifest manifest) {
        if (!manifest.vouchesFor(file)) {
            throw new InputException(file + ": missing, or changed since the run wrote it");
        }
        return Safetensors.read(file);
    }

    static Map<String, AtomicFile.Content> contents(Prediction prediction) {
        Map<String, AtomicFile.Content> files = new TreeMap<>();
        Tables.of(prediction).forEach((name, text) -> files.put(name, AtomicFile.Content.of(text)));
        files.put(MODEL, prediction.fit().model().save());
        files.put(DATA, StoredData.of(prediction));
        return files;
    }
}
