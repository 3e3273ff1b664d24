package org.pcipg.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.pcipg.annotation.ProteinTerms;
import org.pcipg.function.Enrichment;
import org.pcipg.function.GeneSets;
import org.pcipg.io.InputException;
import org.pcipg.network.Network;
import org.pcipg.run.StoredRun;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "enrich",
        header = "Find each complex's enriched terms, and name it after the best.",
        description = {
            "  pcipg enrich run --annotations yeast.gaf --ontology go.obo",
            "  pcipg enrich run --gmt reactome.gmt"
        })
final class EnrichVerb extends RunVerb {
    @Mixin
    private TermOptions terms;

    @Option(names = "--gmt", paramLabel = "FILE", description = "Gene sets, instead or as well. May be repeated.")
    private List<Path> gmts = new ArrayList<>();

    @Mixin
    private IdsOption ids;

    @Override
    void run(StoredRun run) {
        Network network = ids.network(run);
        List<GeneSets> sources = new ArrayList<>();
        if (terms.given()) {
            ProteinTerms read = terms.read(network, Set.of(), threads());
            note(read.summary());
            sources.addAll(GeneSets.of(read));
        }
        gmts.forEach(file -> sources.add(GeneSets.read(file, network)));
        if (sources.isEmpty()) {
            throw new InputException("terms are needed: give --annotations with --ontology, or gene sets with --gmt");
        }
        store(run, Enrichment.of(run.prediction(), sources).toAnalysis());
    }
}
