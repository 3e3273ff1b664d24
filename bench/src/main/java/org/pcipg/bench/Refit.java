package org.pcipg.bench;

import java.nio.file.Path;
import org.pcipg.Pcipg;
import org.pcipg.io.AtomicFile;

/** Fits the shipped coefficients, on all eight networks and every source of evidence. */
final class Refit {
    private Refit() {}

    static void run(Data data, Path table) {
        AtomicFile.write(
                table,
                AtomicFile.Content.of(
                        new Pcipg().calibrate(data.withAllEvidence()).toTable()));
    }
}
