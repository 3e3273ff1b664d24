package org.pcipg.cli;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.pcipg.fetch.Choice;
import org.pcipg.fetch.Organism;
import org.pcipg.fetch.Structures;
import org.pcipg.io.Progress;
import org.pcipg.network.Network;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Fetching structures for a network's proteins. Without {@code --organism} nothing touches the network. */
@Topic(Topic.Heading.FETCHING)
final class FetchOptions {
    @Option(
            names = "--organism",
            paramLabel = "yeast|human|TAXON",
            description =
                    "Fetch this organism's structures, sequences and gene names from RCSB, AlphaFold DB and UniProt.")
    private @Nullable String organism;

    @Option(
            names = "--prefer",
            paramLabel = "experimental|predicted",
            description = "Which structure to take where there are both. Default: experimental.")
    private Structures.Preference preference = Structures.Preference.EXPERIMENTAL;

    @Mixin
    private final CacheOptions cache = new CacheOptions();

    boolean hasOrganism() {
        return organism != null;
    }

    /** Returns a choice for each name, in order, or an empty list if no organism was given. */
    List<Choice> fetch(List<String> names, Progress progress, Consumer<String> notes) {
        if (organism == null) {
            return List.of();
        }
        return structures(organism).choose(names, progress, notes);
    }

    /** Returns the network with its proteins' gene names and aliases, if an organism was given. */
    Network named(Network network, Progress progress, Consumer<String> notes) {
        return organism == null ? network : structures(organism).named(network, progress, notes);
    }

    private Structures structures(String name) {
        return new Structures(cache.open(), Organism.parse(name), preference);
    }
}
