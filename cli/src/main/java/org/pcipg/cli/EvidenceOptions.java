package org.pcipg.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.pcipg.calling.Profiles;
import org.pcipg.calling.Templates;
import org.pcipg.io.InputException;
import org.pcipg.network.Network;
import org.pcipg.protein.Chains;
import picocli.CommandLine.Option;

/** Templates and elution profiles as evidence. */
@Topic(Topic.Heading.EVIDENCE)
class EvidenceOptions {
    @Option(
            names = "--profiles",
            paramLabel = "FILE",
            description = "Proteins by fractions or samples, as a matrix or a long table. May be repeated.")
    private List<Path> profiles = new ArrayList<>();

    @Option(
            names = "--templates",
            paramLabel = "COMPLEXES",
            description = "Curated complexes of other species. May be repeated.")
    private List<Path> templates = new ArrayList<>();

    @Option(
            names = "--template-sequences",
            paramLabel = "FASTA",
            description = "Their subunits, to be searched with DIAMOND or BLAST+. May be repeated.")
    private List<Path> sequences = new ArrayList<>();

    @Option(
            names = "--template-hits",
            paramLabel = "TABLE",
            description = "Hits or orthologues of your proteins among those subunits, in place of the search.")
    private @Nullable Path hits;

    /** Reads the profiles, once it is clear that the options fit together. */
    Profiles profiles(List<Path> networks, Map<String, String> roles, Consumer<String> notes) {
        if (networks.isEmpty() && profiles.isEmpty()) {
            throw new InputException("give a network, or elution profiles with --profiles");
        }
        if ((sequences.isEmpty() ? 0 : 1) + (hits == null ? 0 : 1) != (templates.isEmpty() ? 0 : 1)) {
            throw new InputException("--templates goes with one of --template-sequences and --template-hits");
        }
        return Profiles.read(profiles, roles, notes);
    }

    Templates templates(Network network, Chains chains, int threads, Consumer<String> notes) {
        if (templates.isEmpty()) {
            return Templates.NONE;
        }
        if (hits == null) {
            notes.accept("Searching the templates' sequences");
        }
        Templates matched = hits == null
                ? Templates.align(templates, sequences, chains, threads)
                : Templates.read(templates, hits, network, chains);
        notes.accept(matched.summary());
        return matched;
    }
}
