package org.pcipg.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.pcipg.Pcipg;
import org.pcipg.fetch.Choice;
import org.pcipg.io.Progress;
import org.pcipg.model.Device;
import org.pcipg.network.Network;
import org.pcipg.protein.Chains;
import org.pcipg.tensor.Precision;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** How the model is trained, for every verb that trains it. */
@Topic(Topic.Heading.TRAINING)
final class TrainingOptions {
    @Option(
            names = "--structures",
            paramLabel = "DIR",
            description = "A folder or tar of NAME.pdb, .cif or .bcif, gzipped or not.")
    private @Nullable Path structures;

    @Option(names = "--sequences", paramLabel = "FASTA", description = "Sequences, for proteins without a structure.")
    private @Nullable Path sequences;

    @Mixin
    private final FetchOptions fetching = new FetchOptions();

    @Option(
            names = "--steps",
            paramLabel = "N",
            description = "Training steps. Default: 60, or 2000 for the paper profile.")
    private @Nullable Integer steps;

    @Topic(Topic.Heading.GENERAL)
    @Option(names = "--seed", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}.")
    private long seed = 1;

    @Mixin
    private final Threads threads = new Threads();

    @Option(
            names = "--device",
            paramLabel = "auto|cpu|cuda",
            description = "Where to train. auto takes the CPU, as cuda has not yet been run on a card.")
    private Device device = Device.AUTO;

    @Option(
            names = "--precision",
            paramLabel = "fp16|fp32",
            description = "Default: fp16 for cuda, and fp32 for the CPU.")
    private @Nullable Precision precision;

    @Mixin
    private final VariantOptions variant = new VariantOptions();

    private Pcipg pcipg = new Pcipg();

    /** Returns a predictor, to which {@link #chains} will give the embeddings of each network that it reads for. */
    Pcipg pcipg() {
        pcipg = new Pcipg()
                .seed(seed)
                .threads(threads.count())
                .variant(variant.variant())
                .device(device);
        if (precision != null) {
            pcipg.precision(precision);
        }
        return steps == null ? pcipg : pcipg.steps(steps);
    }

    int threads() {
        return threads.count();
    }

    @Nullable
    Path sequences() {
        return sequences;
    }

    Network named(Network network, Progress progress, Consumer<String> notes) {
        return fetching.named(network, progress, notes);
    }

    /** The user's own structures come first, and only the rest are fetched. */
    Chains chains(Network network, Progress progress, Consumer<String> notes) {
        pcipg.embeddings(variant.embeddings(network, notes));
        if (pcipg.trains()) {
            notes.accept("Using " + pcipg.processor().summary()); // before the structures, which may take long to read
        }
        Chains own = Chains.read(network, structures, sequences, threads.count());
        List<String> lacking = IntStream.range(0, network.size())
                .filter(p -> !own.list().get(p).hasStructure())
                .mapToObj(network.names()::get)
                .toList();
        List<Choice> choices = lacking.isEmpty() ? List.of() : fetching.fetch(lacking, progress, notes);
        Chains chains = choices.isEmpty() ? own : own.or(Choice.chains(choices, network.names(), threads.count()));
        if (!chains.sources().isEmpty()) {
            notes.accept(chains.summary());
        }
        return chains;
    }
}
