package org.pcipg.bench;

import java.nio.file.Path;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.pcipg.model.Trainer;
import org.pcipg.model.Training;
import org.pcipg.network.Network;
import org.pcipg.parallel.Workers;
import org.pcipg.protein.Chain;
import org.pcipg.protein.Chains;
import org.pcipg.run.Profile;

/** Seconds per training step of the paper profile, as the median after two steps of warming up. */
final class StepSpeed {
    private static final int STEPS = 9;

    private StepSpeed() {}

    static void run(Path file, @Nullable Path structures) {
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
}
