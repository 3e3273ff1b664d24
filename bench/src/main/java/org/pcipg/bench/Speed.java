package org.pcipg.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.pcipg.Pcipg;
import org.pcipg.internal.base.io.InputFile;
import org.pcipg.internal.base.io.Table;
import org.pcipg.internal.base.parallel.Workers;
import org.pcipg.internal.input.pairs.NetworkReader;
import org.pcipg.internal.model.layers.Trainer;
import org.pcipg.model.Training;
import org.pcipg.network.Network;
import org.pcipg.network.NetworkOptions;
import org.pcipg.protein.Chain;
import org.pcipg.protein.Chains;
import org.pcipg.report.Report;
import org.pcipg.run.Profile;
import org.pcipg.run.RunFolder;
import org.pcipg.run.StoredRun;

/** Times the stages of a prediction inside one JVM. */
final class Speed {
    private static final int STEPS = 9;
    private static final int ROUNDS = 3;

    private Speed() {}

    /** Seconds to read simulated tables of scored pairs. The first row includes the JIT's warming up, as a user's read does. */
    static void read() {
        for (int rows : new int[] {1_000_000, 500_000, 1_000_000, 2_000_000}) {
            Random random = new Random(rows);
            StringBuilder text = new StringBuilder("protein_a\tprotein_b\tscore\n");
            for (int i = 0; i < rows; i++) {
                text.append("P" + random.nextInt(20_000) + "\tP" + random.nextInt(20_000) + "\t0."
                        + (100 + random.nextInt(900)) + "\n");
            }
            byte[] bytes = text.toString().getBytes(UTF_8);
            long start = System.nanoTime();
            Network network = InputFile.read(
                            "simulated",
                            bytes,
                            InputFile.MAX_BYTES,
                            file -> NetworkReader.read(file, new Table(file), NetworkOptions.DEFAULT))
                    .network();
            Bench.print("%d rows, %d pairs: %.2f s", rows, network.edgeCount(), (System.nanoTime() - start) / 1e9);
        }
    }

    /** Seconds per training step of the paper profile, as the median after two steps of warming up. */
    static void step(Path file, @Nullable Path structures) {
        int threads = Runtime.getRuntime().availableProcessors();
        Network network = Network.read(file);
        Chains chains = Chains.read(network, structures, null, threads);
        long[] times = new long[STEPS + 1];
        try (Workers workers = new Workers(threads)) {
            Training training = Profile.PAPER.training().withSteps(STEPS);
            new Trainer(network, chains, Profile.PAPER.architecture(), training, 1, workers)
                    .train(null, (stage, done, total) -> times[done] = System.nanoTime());
        }
        double[] seconds = IntStream.range(2, STEPS)
                .mapToDouble(i -> (times[i + 1] - times[i]) / 1e9)
                .sorted()
                .toArray();
        int residues = chains.list().stream().mapToInt(Chain::length).sum();
        Bench.print(
                "%d proteins, %d residues, %d threads: %.4f s per step",
                network.size(), residues, threads, seconds[seconds.length / 2]);
    }

    /** Times the default profile's training on one thread and on two, once the JVM is warm. */
    static void threads(Path file, @Nullable Path structures) {
        Network network = Network.read(file);
        Chains chains = Chains.read(network, structures, null, 2);
        double[] best = {Double.MAX_VALUE, Double.MAX_VALUE};
        for (int round = 0; round < 2 * ROUNDS; round++) {
            long start = System.nanoTime();
            new Pcipg().threads(1 + round % 2).fit(network, chains);
            best[round % 2] = Math.min(best[round % 2], (System.nanoTime() - start) / 1e9);
        }
        Bench.print(
                "training on %s: %.2f s on one thread, %.2f s on two: %.2f times as fast",
                file.getFileName(), best[0], best[1], best[0] / best[1]);
    }

    /** What the report adds to a prediction in a fresh JVM, and its size. */
    static void report(Path network, Path folder) throws IOException {
        ThreadMXBean clock = ManagementFactory.getThreadMXBean();
        StoredRun run = RunFolder.write(new Pcipg().predict(Network.read(network)), folder);
        long start = System.nanoTime();
        long busy = clock.getCurrentThreadCpuTime();
        Path report = Report.write(run);
        Bench.print(
                "report: %.2f s, of which %.2f s on the processor; %.2f MB",
                (System.nanoTime() - start) / 1e9,
                (clock.getCurrentThreadCpuTime() - busy) / 1e9,
                Files.size(report) / 1e6);
    }
}
