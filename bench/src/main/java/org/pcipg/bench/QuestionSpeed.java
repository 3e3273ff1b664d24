package org.pcipg.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Times whole commands, each in a fresh JVM, beside the prediction that they should take less time than. */
final class QuestionSpeed {
    private QuestionSpeed() {}

    /** The runs and the results go into the folder. */
    static void run(Path data, Path launcher, Path folder) throws IOException, InterruptedException {
        Path network = data.resolve("networks/hek293t.tsv");
        Path hek = folder.resolve("hek293t");
        Path hct = folder.resolve("hct116");
        seconds(launcher, "predict", data.resolve("networks/hct116.tsv"), "-o", hct);
        double predict = seconds(launcher, "predict", network, "--directed", "-o", hek);
        double baits = seconds(
                launcher,
                "baits",
                network,
                "--complexes",
                data.resolve("references/complex-portal-human.gmt"),
                "-o",
                folder);
        double compare = seconds(launcher, "compare", hek, hct, "-o", folder);
        Bench.header("On hek293t | Seconds | Of predict's time");
        Bench.print("| predict | %.1f | 1 |", predict);
        Bench.print("| baits, for all of its baits | %.1f | %.2f |", baits, baits / predict);
        Bench.print("| compare, with hct116 | %.1f | %.2f |", compare, compare / predict);
    }

    private static double seconds(Object... words) throws IOException, InterruptedException {
        ProcessBuilder command = new ProcessBuilder(Stream.concat(Stream.of(words), Stream.of("--quiet"))
                        .map(String::valueOf)
                        .toList())
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.INHERIT);
        long start = System.nanoTime();
        if (command.start().waitFor() != 0) {
            throw new IOException(command.command() + " failed");
        }
        return (System.nanoTime() - start) / 1e9;
    }
}
