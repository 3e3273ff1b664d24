package org.pcipg.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.pcipg.calling.Selection;
import org.pcipg.io.InputException;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Network;
import org.pcipg.run.Prediction;
import org.pcipg.run.answers.OldSymbols;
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
            description = "Label each result as known, extended or new. It changes no prediction. May be repeated.")
    private List<Path> known = new ArrayList<>();

    Selection selection() {
        return new Selection(minConfidence, minSize, maxFdr);
    }

    boolean labels() {
        return !known.isEmpty();
    }

    /** Reads the known complexes now, so that a bad file is found before training, and returns the step that labels. */
    UnaryOperator<Prediction> labeller(Network network, Consumer<String> notes) {
        if (known.isEmpty()) {
            return prediction -> prediction;
        }
        List<ComplexList> lists = new ArrayList<>();
        for (Path file : known) {
            ComplexList complexes = ComplexList.read(file, network, notes);
            if (complexes.numbered(network.names()).isEmpty()) {
                throw new InputException(file + ": holds no complex");
            }
            lists.add(complexes.inTermsOf(network.names()));
        }
        return prediction -> prediction.labelledBy(ComplexList.union(lists));
    }

    /** Says what the user should know of labels that were just given. */
    void advise(Prediction labelled, Path folder, Consumer<String> notes) {
        if (!known.isEmpty()) {
            OldSymbols.warning(labelled).ifPresent(warning -> notes.accept("Warning: " + Flags.in(warning)));
            notes.accept("Any new subunits and complexes are ranked in " + folder.resolve("leads.tsv"));
            if (!labelled.network().directed() && labelled.grounds().traces().isEmpty()) {
                notes.accept(
                        "If your first column is the bait, predict with --directed to see which a member brought down.");
            }
        }
    }
}
