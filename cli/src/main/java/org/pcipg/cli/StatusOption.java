package org.pcipg.cli;

import java.util.ArrayList;
import java.util.List;
import org.pcipg.run.Novelty;
import picocli.CommandLine.Option;

/** Chooses complexes by how they stand to the known ones. */
@Topic(Topic.Heading.LIST)
final class StatusOption {
    @Option(
            names = "--status",
            split = ",",
            paramLabel = "known,extended,new",
            hideParamSyntax = true,
            description = "Only the complexes with one of these statuses.")
    private List<Novelty.Status> statuses = new ArrayList<>();

    Novelty.Status[] wanted() {
        return statuses.toArray(Novelty.Status[]::new);
    }
}
