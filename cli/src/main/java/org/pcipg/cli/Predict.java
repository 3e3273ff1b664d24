package org.pcipg.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.pcipg.Pcipg;
import org.pcipg.network.Network;
import org.pcipg.protein.Chains;
import org.pcipg.run.Prediction;
import org.pcipg.run.Profile;
import org.pcipg.run.RunWriter;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "predict",
        header = "Find the complexes in a network.",
        description = {
            "",
            "  pcipg predict pairs.tsv -o run",
            "  pcipg predict pairs.tsv --structures models -o run",
            ""
        })
final class Predict extends Verb {
    @Parameters(paramLabel = "NETWORK", description = "A table of pairs, with or without strengths from 0 to 1.")
    private Path file;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "DIR",
            description = "The folder for the results.")
    private Path output;

    @Option(
            names = "--structures",
            paramLabel = "DIR",
            description = "A folder of NAME.pdb, .cif or .bcif, gzipped or not.")
    private @Nullable Path structures;

    @Option(names = "--sequences", paramLabel = "FASTA", description = "Sequences, for proteins without a structure.")
    private @Nullable Path sequences;

    @Mixin
    private ReadingOptions reading;

    @Option(
            names = "--profile",
            paramLabel = "default|paper",
            description = "Our best list, or the method as published.")
    private Profile profile = Profile.DEFAULT;

    @Option(names = "--steps", paramLabel = "N", description = "Training steps. Default: 100, or 2000 for paper.")
    private @Nullable Integer steps;

    @Option(names = "--seed", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}.")
    private long seed = 1;

    @Option(
            names = "--threads",
            paramLabel = "N",
            description = "Does not change the result. Default: ${DEFAULT-VALUE}.")
    private int threads = Runtime.getRuntime().availableProcessors();

    @Option(names = "--resume", description = "Continue the unfinished run in the folder, if there is one.")
    private boolean resume;

    @Override
    public void run() {
        long start = System.nanoTime();
        Pcipg pcipg = new Pcipg().profile(profile).seed(seed).threads(threads).progress(progress());
        if (steps != null) {
            pcipg.steps(steps);
        }
        try (RunWriter writer = RunWriter.open(output, resume)) {
            Network network = reading.read(file, this::note);
            Chains chains = Chains.read(network, structures, sequences, threads);
            if (!chains.sources().isEmpty()) {
                note(chains.summary());
            }
            Prediction prediction = pcipg.checkpoint(writer.checkpoint()).predict(network, chains);
            writer.write(prediction);
            note(prediction.complexes().size() + " complexes in " + output.resolve("complexes.tsv") + ", after "
                    + ProgressLine.time(System.nanoTime() - start));
        }
    }
}
