package org.pcipg.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.pcipg.annotation.ProteinTerms;
import org.pcipg.function.Coherence;
import org.pcipg.network.ComplexList;
import org.pcipg.run.StoredRun;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "coherence",
        header = "Test whether the complexes' members share functions more than chance.",
        description = {
            "  pcipg coherence run --annotations yeast.gaf --ontology go.obo",
            "  pcipg coherence run --annotations yeast.gaf --ontology go.obo --known curated.tsv"
        })
final class CoherenceVerb extends RunVerb {
    @Mixin
    private TermOptions terms;

    @Option(names = "--known", paramLabel = "FILE", description = "Curated complexes to score too. Default: the run's.")
    private @Nullable Path known;

    @Mixin
    private IdsOption ids;

    @Override
    void run(StoredRun run) {
        ProteinTerms read = terms.read(ids.network(run), Coherence.EXCLUDED_EVIDENCE, threads());
        ComplexList curated = known == null ? run.prediction().known() : ids.complexes(known, run);
        store(run, Coherence.of(run.prediction(), read, curated, threads()).toAnalysis());
    }
}
