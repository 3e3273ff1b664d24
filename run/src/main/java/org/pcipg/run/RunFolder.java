package org.pcipg.run;

import java.nio.file.Path;
import org.pcipg.run.store.RunWriter;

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
