package org.pcipg.cli;

import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.pcipg.network.ComplexList;
import org.pcipg.organisation.Modules;
import org.pcipg.run.StoredRun;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "modules",
        header = "Cluster the proteins into modules by their memberships.",
        description = {"  pcipg modules run", "  pcipg modules run --count 300 --against partition.tsv"})
final class ModulesVerb extends RunVerb {
    @Option(names = "--count", paramLabel = "N", description = "How many. Default: what agrees best with the edges.")
    private @Nullable Integer count;

    @Option(
            names = "--smoothing",
            paramLabel = "N",
            description =
                    "Rounds of averaging with likely co-members; the paper's is 0. Default: 2, or 6 for the paper's calling.")
    private @Nullable Integer smoothing;

    @Option(names = "--against", paramLabel = "FILE", description = "Known modules or complexes, for NMI and matches.")
    private @Nullable Path against;

    @Mixin
    private IdsOption ids;

    @Override
    void run(StoredRun run) {
        ComplexList partition = against == null ? null : ids.complexes(against, run);
        Modules modules = Modules.of(
                run.prediction(),
                Objects.requireNonNullElse(smoothing, Modules.defaultSmoothing(run.prediction())),
                count,
                threads());
        store(run, modules.toAnalysis(partition));
    }
}
