package org.pcipg.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.pcipg.annotation.Ontology;
import org.pcipg.annotation.ProteinTerms;
import org.pcipg.io.InputException;
import org.pcipg.network.Network;
import picocli.CommandLine.Option;

/** The Gene Ontology, for the verbs that describe a run by it. */
final class TermOptions {
    @Option(names = "--annotations", paramLabel = "FILE", description = AnnotationOptions.FILES)
    private List<Path> files = new ArrayList<>();

    @Option(names = "--ontology", paramLabel = "OBO", description = AnnotationOptions.ONTOLOGY)
    private @Nullable Path ontology;

    @Option(
            names = "--exclude-evidence",
            split = ",",
            paramLabel = "CODE[,CODE]",
            hideParamSyntax = true,
            description = "Evidence codes to leave out, such as IEA,IPI, or none. Default: IPI for coherence.")
    private @Nullable Set<String> excluded;

    boolean given() {
        return !files.isEmpty() || ontology != null;
    }

    ProteinTerms read(Network network, Set<String> usuallyExcluded, int threads) {
        if (files.isEmpty() || ontology == null) {
            throw new InputException("the Gene Ontology is needed: give --annotations, a GAF or a table of genes and"
                    + " terms, and --ontology, such as go-basic.obo. Both are at geneontology.org");
        }
        Set<String> codes = new HashSet<>(Objects.requireNonNullElse(excluded, usuallyExcluded));
        codes.removeIf("none"::equalsIgnoreCase);
        return ProteinTerms.read(files, () -> Ontology.read(Objects.requireNonNull(ontology)), network, codes, threads);
    }
}
