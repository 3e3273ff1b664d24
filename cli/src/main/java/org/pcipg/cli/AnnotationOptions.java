package org.pcipg.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.pcipg.annotation.Annotations;
import org.pcipg.annotation.Ontology;
import org.pcipg.io.InputException;
import org.pcipg.network.Network;
import picocli.CommandLine.Option;

/** Functional annotations as evidence. */
@Topic(Topic.Heading.EVIDENCE)
final class AnnotationOptions {
    static final String FILES = "A GAF or a table of genes and GO terms. May be repeated.";
    static final String ONTOLOGY = "The Gene Ontology, for --annotations.";

    @Option(names = "--annotations", paramLabel = "FILE", description = FILES)
    private List<Path> files = new ArrayList<>();

    @Option(names = "--ontology", paramLabel = "OBO", description = ONTOLOGY)
    private @Nullable Path ontology;

    Annotations read(Network network, Consumer<String> notes, int threads) {
        return read(files, ontology, network, notes, threads);
    }

    static Annotations read(
            List<Path> files, @Nullable Path ontology, Network network, Consumer<String> notes, int threads) {
        if (files.isEmpty() != (ontology == null)) {
            throw new InputException(
                    "--annotations and --ontology go together: the ontology tells which terms may be used");
        }
        Path obo = ontology;
        return obo == null
                ? Annotations.NONE
                : Annotations.read(files, () -> Ontology.read(obo), network, notes, threads);
    }
}
