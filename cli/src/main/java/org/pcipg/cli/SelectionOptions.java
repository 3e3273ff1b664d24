package org.pcipg.cli;

import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.pcipg.calling.Selection;
import org.pcipg.io.InputException;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Network;
import org.pcipg.run.Prediction;
import picocli.CommandLine.Option;

/** Which candidates make the list, and what they are labelled by. */
@Topic(Topic.Heading.LIST)
final class SelectionOptions {
    @Option(
            names = "--min-confidence",
            paramLabel = "P",
            description = "From 0 to 1. Default: the cut-off that suits this network.")
    private @Nullable Double minConfidence;

    @Option(
            names = "--max-fdr",
            paramLabel = "Q",
            description = "The highest false-discovery rate to list. Default: 0.1, or any with --min-confidence.")
    private @Nullable Double maxFdr;

    @Option(names = "--min-size", paramLabel = "N", description = "2 gives dimers too. Default: ${DEFAULT-VALUE}.")
    private int minSize = Selection.DEFAULT.minSize();

    @Option(
            names = "--known",
            paramLabel = "FILE",
            description = "Label each result as known, extended or new. It changes no prediction.")
    private @Nullable Path known;

    Selection selection() {
        return new Selection(minConfidence, minSize, maxFdr);
    }

    /** Reads the known complexes now, so that a bad file is found before training, and returns the step that labels. */
    UnaryOperator<Prediction> labeller(Network network, Consumer<String> notes) {
        if (known == null) {
            return prediction -> prediction;
        }
        ComplexList complexes = ComplexList.read(known, network, notes);
        if (complexes.numbered(network.names()).isEmpty()) {
            throw new InputException(known + ": holds no complex");
        }
        return prediction -> prediction.labelledBy(complexes.inTermsOf(network.names()));
    }
}
