package org.pcipg.bench;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SplittableRandom;

/** Simulated profiles of 10,000 proteins in 2,000 fractions, which are 25 separations of 80. A third are in complexes. */
final class LargeMatrix {
    private static final int PROTEINS = 10_000;
    private static final int SEPARATIONS = 25;
    private static final int FRACTIONS = 80;
    private static final int SUBUNITS = 6;

    private LargeMatrix() {}

    static void write(Path file) throws IOException {
        SplittableRandom noise = new SplittableRandom(1);
        try (Writer out = Files.newBufferedWriter(file)) {
            out.write("protein");
            for (int f = 1; f <= SEPARATIONS * FRACTIONS; f++) {
                out.write("\tF" + f);
            }
            for (int protein = 0; protein < PROTEINS; protein++) {
                out.write("\nSIM" + protein);
                SplittableRandom peaks = new SplittableRandom(protein < PROTEINS / 3 ? protein / SUBUNITS : protein);
                for (double peak : peaks.doubles(SEPARATIONS, 0, FRACTIONS).toArray()) {
                    for (int f = 0; f < FRACTIONS; f++) {
                        out.write("\t"
                                + Math.round(
                                        1e5 * Math.exp(-(f - peak) * (f - peak) / 20) * noise.nextDouble(0.7, 1.3)));
                    }
                }
            }
        }
    }
}
