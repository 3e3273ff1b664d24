package org.pcipg.cli;

import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.pcipg.model.Embeddings;
import org.pcipg.model.Variant;
import org.pcipg.network.Network;
import org.pcipg.protein.Descriptors;
import picocli.CommandLine.Option;

/** Other parts for the model. */
@Topic(Topic.Heading.PAPER)
final class VariantOptions {
    @Option(
            names = "--residue-layer",
            paramLabel = "LAYER",
            description = "sage (default), gcn, graphconv, chebnet, lstm or none.")
    private Variant.ResidueLayer residueLayer = Variant.STANDARD.residueLayer();

    @Option(names = "--network-layer", paramLabel = "LAYER", description = "gat (default), gatv2, gin, gine or none.")
    private Variant.NetworkLayer networkLayer = Variant.STANDARD.networkLayer();

    @Option(names = "--loss", paramLabel = "LOSS", description = "exponential (default), bernoulli or cosine.")
    private Variant.Loss loss = Variant.STANDARD.loss();

    @Option(
            names = "--leave-out",
            paramLabel = "GROUP",
            description = "The descriptors to go without: electronic (default), geometry, hbond, ring,"
                    + " hydrophobicity, toxicity, special or none.")
    private Descriptors.Group leftOut = Variant.STANDARD.leftOut();

    @Option(
            names = "--embeddings",
            paramLabel = "FILE",
            description = "A language model's vectors per protein or per residue, in place of descriptors:"
                    + " safetensors or a table.")
    private @Nullable Path file;

    Variant variant() {
        return Variant.STANDARD.with(residueLayer).with(networkLayer).with(loss).without(leftOut);
    }

    Embeddings embeddings(Network network, Consumer<String> notes) {
        if (file == null) {
            return Embeddings.NONE;
        }
        Embeddings embeddings = Embeddings.read(file, network);
        notes.accept(embeddings.summary());
        return embeddings;
    }
}
