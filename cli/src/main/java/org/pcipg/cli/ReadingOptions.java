package org.pcipg.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.pcipg.calling.Profiles;
import org.pcipg.io.InputException;
import org.pcipg.network.Fusion;
import org.pcipg.network.Identifiers;
import org.pcipg.network.Network;
import org.pcipg.network.NetworkFile;
import org.pcipg.network.NetworkOptions;
import org.pcipg.network.NetworkOptions.Enrichment;
import org.pcipg.parallel.Lazy;
import picocli.CommandLine.Option;

/** How to read a network, for every verb that reads one. */
@Topic(Topic.Heading.READING)
final class ReadingOptions {
    private static final int NAMES_SHOWN = 10;

    @Option(
            names = "--columns",
            split = ",",
            paramLabel = "A,B[,SCORE]",
            hideParamSyntax = true,
            description = "The pair's columns and perhaps the strength's, by heading or number.")
    private List<String> columns = new ArrayList<>();

    @Option(
            names = "--roles",
            split = ",",
            paramLabel = "ROLE=COLUMN",
            description = "In profiles, the protein, fraction, amount, replicate or condition. In fold changes, the"
                    + " protein, fold-change, p-value, adjusted-p or contrast.")
    private Map<String, String> roles = new LinkedHashMap<>();

    @Option(names = "--bait", paramLabel = "NAME", description = "Whose pull-down a table of fold changes is.")
    private List<String> baits = new ArrayList<>();

    @Option(names = "--min-log2-fc", paramLabel = "X", description = "A prey's least log2 fold change. Default: 1.")
    private double minLog2Fc = Enrichment.DEFAULT.minLog2Fc();

    @Option(names = "--max-adjusted-p", paramLabel = "P", description = "And its highest p-value. Default: 0.05.")
    private double maxAdjustedP = Enrichment.DEFAULT.maxAdjustedP();

    @Option(
            names = "--score-scale",
            paramLabel = "TOP",
            description = "The score that stands for a strength of 1, such as 100.")
    private double scale = Double.NaN;

    @Option(
            names = "--min-score",
            paramLabel = "S",
            description = "Drop pairs with a strength, from 0 to 1, below this.")
    private @Nullable Double minScore;

    @Option(
            names = "--taxon",
            split = ",",
            paramLabel = "ID[,ID]",
            hideParamSyntax = true,
            description = "The NCBI taxa to keep in a file of several. Default: the commonest.")
    private Set<Integer> taxa = new HashSet<>();

    @Option(
            names = "--letter-case",
            paramLabel = "keep|ignore",
            description =
                    "Whether names that differ only in letter case are two proteins or one. Default: stop and ask.")
    private NetworkOptions.LetterCase letterCase = NetworkOptions.LetterCase.ASK;

    @Option(
            names = "--directed",
            description = "The first protein of each pair is the bait, in a table that does not say.")
    private boolean directed;

    @Option(
            names = "--directed-file",
            paramLabel = "FILE",
            description = "The same, for only this one of several networks. May be repeated.")
    private Set<Path> directedFiles = new HashSet<>();

    boolean declaresBaits() {
        return directed || !directedFiles.isEmpty();
    }

    @Option(
            names = "--ids",
            paramLabel = "TABLE",
            description = "A row of names for each protein, so that files with different names meet.")
    private @Nullable Path ids;

    private final Lazy<Identifiers> identifiers =
            new Lazy<>(() -> ids == null ? Identifiers.NONE : Identifiers.read(ids));

    boolean hasMinScore() {
        return minScore != null;
    }

    Map<String, String> roles() {
        return roles;
    }

    NetworkOptions options() {
        return NetworkOptions.DEFAULT
                .withColumns(columns)
                .withScale(scale)
                .withMinScore(Objects.requireNonNullElse(minScore, 0.0))
                .withTaxa(taxa)
                .withLetterCase(letterCase)
                .withDirected(directed)
                .withDirectedFiles(directedFiles)
                .withRoles(roles)
                .withEnrichment(new Enrichment(baits, minLog2Fc, maxAdjustedP))
                .withIdentifiers(identifiers());
    }

    Identifiers identifiers() {
        return identifiers.get();
    }

    Network read(Path path, Consumer<String> notes) {
        return file(path, options(), notes).network();
    }

    static NetworkFile file(Path path, NetworkOptions options, Consumer<String> notes) {
        return files(List.of(path), options, notes).get(0);
    }

    /** Makes a network of the proteins that elute alike. */
    Network of(Profiles profiles, int threads, Consumer<String> notes) {
        NetworkOptions options = options();
        if (!options.withIdentifiers(Identifiers.NONE).withRoles(Map.of()).equals(NetworkOptions.DEFAULT)) {
            throw new InputException("of the options for reading a network, only --ids and --roles apply to profiles");
        }
        Network network = profiles.network(options.identifiers(), threads);
        notes.accept(
                "The profiles make a network of " + network.size() + " proteins and " + network.edgeCount() + " pairs");
        return network;
    }

    /** Reads the networks to find complexes in. */
    List<NetworkFile> parts(List<Path> paths, Consumer<String> notes) {
        NetworkOptions options = options();
        for (Path declared : directedFiles) {
            if (paths.stream().noneMatch(NetworkOptions.DEFAULT.withDirectedFiles(Set.of(declared))::isDirected)) {
                throw new InputException(
                        "--directed-file " + declared + " is none of the networks. List it with them too");
            }
        }
        return files(paths, options, notes);
    }

    Network fused(List<NetworkFile> files, Consumer<String> notes) {
        if (files.size() == 1) {
            return files.get(0).clusterable();
        }
        Network network = Fusion.of(files.stream().map(NetworkFile::network).toList(), identifiers());
        notes.accept("Fused: " + network.size() + " proteins, " + network.edgeCount() + " pairs");
        for (NetworkFile file : files) {
            file.tooFewBaits().ifPresent(few -> notes.accept("Warning: " + file.name() + " alone has " + few));
        }
        return network;
    }

    private static List<NetworkFile> files(List<Path> paths, NetworkOptions options, Consumer<String> notes) {
        List<NetworkFile> files = NetworkFile.read(paths, options);
        for (NetworkFile file : files) {
            notes.accept(file.name() + ": " + file.summary());
            file.warnings()
                    .forEach(warning -> notes.accept(
                            "Warning: " + (files.size() > 1 ? file.name() + ": " : "") + Flags.in(warning)));
            if (!options.identifiers().isEmpty()) {
                notes.accept("Identifiers: " + Identifiers.report(file.network().names(), NAMES_SHOWN));
            }
        }
        return files;
    }
}
