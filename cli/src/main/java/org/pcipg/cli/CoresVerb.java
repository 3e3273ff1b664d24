package org.pcipg.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.pcipg.network.ComplexList;
import org.pcipg.organisation.Cores;
import org.pcipg.run.StoredRun;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "cores",
        header = "Tell each complex's core subunits from its attachments.",
        description = {"  pcipg cores run", "  pcipg cores run --against known-cores.tsv"})
final class CoresVerb extends RunVerb {
    @Option(
            names = "--around",
            paramLabel = "list|degree",
            description = "Group versions around the listed complexes, or as the paper does. Default: list, or degree"
                    + " for top-q runs.")
    private Cores.@Nullable Seeding around;

    @Option(names = "--against", paramLabel = "FILE", description = "Known cores to score against.")
    private @Nullable Path against;

    @Mixin
    private IdsOption ids;

    @Override
    void run(StoredRun run) {
        ComplexList known = against == null ? null : ids.complexes(against, run);
        Cores cores = around == null ? Cores.of(run.prediction()) : Cores.of(run.prediction(), around);
        store(run, cores.toAnalysis(known));
    }
}
