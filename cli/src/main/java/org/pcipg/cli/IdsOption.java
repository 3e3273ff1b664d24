package org.pcipg.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Identifiers;
import org.pcipg.network.Network;
import org.pcipg.run.Prediction;
import org.pcipg.run.StoredRun;
import picocli.CommandLine.Option;

/** Lets a file that is read beside a stored run use other names than the run does. */
@Topic(Topic.Heading.READING)
final class IdsOption {
    @Option(
            names = "--ids",
            paramLabel = "TABLE",
            description = "A row of names for each protein, so that any of them finds it.")
    private @Nullable Path ids;

    /** Returns the run's network, numbered as it is, and finding its proteins under any of their names. */
    Network network(StoredRun run) {
        return prediction(run).network();
    }

    Prediction prediction(StoredRun run) {
        return ids == null ? run.prediction() : run.prediction().alsoKnownAs(Identifiers.read(ids));
    }

    ComplexList complexes(Path file, StoredRun run) {
        Network network = network(run);
        return ComplexList.read(file, network).inTermsOf(network.names());
    }
}
