package org.pcipg.run;

import org.pcipg.internal.run.RunWriter;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;

/** Stores a prediction in a folder, and opens it again from that folder alone. */
public final class RunFolder {
    private RunFolder() {}

    public static StoredRun write(Prediction prediction, Path folder) {
        try (RunWriter writer = RunWriter.open(folder, false)) {
            return writer.write(prediction);
        }
    }

    public static Prediction read(Path folder) {
        return StoredRun.open(folder).prediction();
    }

}
