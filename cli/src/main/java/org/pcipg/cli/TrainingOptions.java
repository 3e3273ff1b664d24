package org.pcipg.cli;

import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.pcipg.Pcipg;
import org.pcipg.network.Network;
import org.pcipg.protein.Chains;
import picocli.CommandLine.Option;

/** How the model is trained, for every verb that trains it. */
final class TrainingOptions {
    @Option(
            names = "--structures",
            paramLabel = "DIR",
            description = "A folder or tar of NAME.pdb, .cif or .bcif, gzipped or not.")
    private @Nullable Path structures;

    @Option(names = "--sequences", paramLabel = "FASTA", description = "Sequences, for proteins without a structure.")
    private @Nullable Path sequences;

    @Option(
            names = "--steps",
            paramLabel = "N",
            description = "Training steps. Default: 60, or 2000 for the paper profile.")
    private @Nullable Integer steps;

    @Option(names = "--seed", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}.")
    private long seed = 1;

    @Option(
            names = "--threads",
            paramLabel = "N",
            description = "Does not change the result. Default: ${DEFAULT-VALUE}.")
    private int threads = Runtime.getRuntime().availableProcessors();

    Pcipg pcipg() {
        Pcipg pcipg = new Pcipg().seed(seed).threads(threads);
        return steps == null ? pcipg : pcipg.steps(steps);
    }

    Chains chains(Network network, Consumer<String> notes) {
        Chains chains = Chains.read(network, structures, sequences, threads);
        if (!chains.sources().isEmpty()) {
            notes.accept(chains.summary());
        }
        return chains;
    }
}
