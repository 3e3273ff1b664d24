package org.pcipg.benchmark;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.pcipg.annotation.Ontology;
import org.pcipg.annotation.ProteinTerms;
import org.pcipg.evaluation.Protocol;
import org.pcipg.evaluation.Thinning;
import org.pcipg.function.Coherence;
import org.pcipg.io.InputException;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Identifiers;
import org.pcipg.network.Network;
import org.pcipg.network.NetworkFile;
import org.pcipg.network.NetworkOptions;

/**
 * A folder of benchmark data. A file is found by its name without extensions, in the folder itself or one below it, so
 * the cache that {@code fetch} fills serves as it is, once its receipts are passed over.
 */
final class Corpus {
    /** The references are in order of preference. */
    enum Organism {
        YEAST(
                List.of("collins", "krogan-core", "krogan14k", "dip", "biogrid"),
                List.of("cyc2008", "yeast-union"),
                List.of("yeast-union"),
                "go-yeast|sgd-.*"),
        HUMAN(
                List.of("hek293t", "hct116", "huri"),
                List.of("corum-distinct", "corum"),
                List.of("corum"),
                "go-human|human-..-.*");

        @SuppressWarnings("ImmutableEnumChecker")
        final List<String> networks;

        @SuppressWarnings("ImmutableEnumChecker")
        private final Map<Protocol, List<String>> references;

        private final String annotations;

        Organism(List<String> networks, List<String> usual, List<String> published, String annotations) {
            this.networks = networks;
            references = Map.of(Protocol.DEFAULT, usual, Protocol.PUBLISHED, published);
            this.annotations = annotations;
        }
    }

    private final Path folder;
    private final List<Path> files;
    private final Identifiers identifiers;

    Corpus(Path folder, Identifiers identifiers) {
        this.folder = folder;
        this.identifiers = identifiers;
        files = filesIn(folder).stream()
                .filter(file -> !file.toString().endsWith(".receipt"))
                .toList();
    }

    /** Lists a folder's files, and those of the folders in it. */
    static List<Path> filesIn(Path folder) {
        try (Stream<Path> all = Files.walk(folder, 2, FileVisitOption.FOLLOW_LINKS)) {
            return all.filter(Files::isRegularFile).sorted().toList();
        } catch (IOException e) {
            throw InputException.of(folder, e);
        }
    }

    static String stem(Path file) {
        return String.valueOf(file.getFileName()).replaceFirst("\\..*", "");
    }

    private List<Path> matching(String pattern) {
        return files.stream().filter(file -> stem(file).matches(pattern)).toList();
    }

    private Optional<Path> find(List<String> names) {
        return names.stream()
                .flatMap(name -> matching(Pattern.quote(name)).stream())
                .findFirst();
    }

    boolean has(String name) {
        return find(List.of(name)).isPresent();
    }

    InputException lacks(List<String> names) {
        return new InputException(folder + ": has no file called " + String.join(" or ", names)
                + ". 'pcipg fetch dataset' downloads the published ones");
    }

    Path file(String name) {
        return find(List.of(name)).orElseThrow(() -> lacks(List.of(name)));
    }

    Network network(String name) {
        NetworkOptions o = NetworkOptions.DEFAULT;
        return NetworkFile.read(
                        file(name),
                        new NetworkOptions(o.columns(), o.scale(), o.minScore(), o.taxa(), o.letterCase(), identifiers))
                .clusterable();
    }

    /** The organism whose reference names most of a network's proteins. */
    Organism organism(Network network) {
        return Stream.of(Organism.values())
                .filter(organism -> find(references(organism, Protocol.DEFAULT)).isPresent())
                .max(Comparator.comparingLong(organism -> read(organism, Protocol.DEFAULT, network).complexes().stream()
                        .flatMap(Set::stream)
                        .filter(name -> network.names().find(name) >= 0)
                        .count()))
                .orElseThrow(() -> lacks(List.of("cyc2008", "yeast-union", "corum")));
    }

    /** A reference that is not the organism's first choice has near-copies, and is thinned. */
    ComplexList reference(Organism organism, Protocol protocol, Network network) {
        ComplexList whole = read(organism, protocol, network);
        return has(references(organism, protocol).get(0)) ? whole : Thinning.distinct(whole, network.names());
    }

    private ComplexList read(Organism organism, Protocol protocol, Network network) {
        List<String> names = references(organism, protocol);
        return ComplexList.read(find(names).orElseThrow(() -> lacks(names)), network);
    }

    private static List<String> references(Organism organism, Protocol protocol) {
        return requireNonNull(organism.references.get(protocol));
    }

    /** Returns the GO terms, if the folder has an ontology and this organism's annotations. */
    Optional<ProteinTerms> terms(Organism organism, Network network) {
        List<Path> annotations = matching(organism.annotations);
        return matching("go|go-basic|go-\\d.*").stream()
                .filter(obo -> !annotations.isEmpty())
                .findFirst()
                .map(obo -> ProteinTerms.read(annotations, Ontology.read(obo), network, Coherence.EXCLUDED_EVIDENCE));
    }
}
