package org.pcipg.experiments;

import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.pcipg.Pcipg;
import org.pcipg.annotation.Annotations;
import org.pcipg.annotation.Ontology;
import org.pcipg.annotation.ProteinTerms;
import org.pcipg.calling.Coefficients;
import org.pcipg.calling.calibration.Calibration;
import org.pcipg.calling.calibration.Example;
import org.pcipg.calling.results.Calls;
import org.pcipg.evaluation.Protocol;
import org.pcipg.function.Coherence;
import org.pcipg.io.InputException;
import org.pcipg.io.files.Disk;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Identifiers;
import org.pcipg.network.Names;
import org.pcipg.network.Network;
import org.pcipg.network.NetworkFile;
import org.pcipg.network.NetworkOptions;
import org.pcipg.network.complexes.Thinning;
import org.pcipg.parallel.Workers;
import org.pcipg.protein.Chains;

/**
 * A folder of benchmark data. A file is found by its name without extensions, in the folder itself or one below it, so
 * the cache that {@code fetch} fills serves as it is, once its receipts are passed over.
 */
public final class Data {
    public static final List<String> YEAST = List.of("collins", "krogan-core", "krogan14k", "dip", "biogrid");
    public static final List<String> BIOPLEX = List.of("hek293t", "hct116");
    public static final List<String> HUMAN = List.of("hek293t", "hct116", "huri");
    public static final List<String> ALL =
            Stream.concat(YEAST.stream(), HUMAN.stream()).toList();

    /** The one network whose first column is known to be the bait. */
    public static final String DIRECTED = "hek293t";

    /**
     * An organism's files.
     *
     * @param distinct the reference without near-copies, which is otherwise thinned from the published one
     * @param curated those to fit coefficients on
     * @param annotations a pattern
     */
    private record Organism(
            List<String> networks, String distinct, String published, List<String> curated, String annotations) {}

    private static final List<Organism> ORGANISMS = List.of(
            new Organism(YEAST, "cyc2008", "yeast-union", List.of("cyc2008"), "go-yeast|sgd-.*"),
            new Organism(
                    HUMAN,
                    "corum-distinct",
                    "corum",
                    List.of("corum", "complex-portal-human"),
                    "go-human|human-..-.*"));

    private static final String ONTOLOGY = "go|go-basic|go-\\d.*";

    private final Path folder;
    private final List<Path> files;
    private final NetworkOptions options;
    private final Map<String, Network> networks = new ConcurrentHashMap<>();

    public Data(Path folder) {
        this(folder, Identifiers.NONE);
    }

    Data(Path folder, Identifiers identifiers) {
        this.folder = folder;
        options = NetworkOptions.DEFAULT.withIdentifiers(identifiers);
        files = Disk.files(folder, 2).stream()
                .filter(file -> !file.toString().endsWith(".receipt"))
                .toList();
    }

    public Path folder() {
        return folder;
    }

    /** Returns other tools' lists for a network, each under the name of the folder that it lies in. */
    public static Map<String, Path> lists(Path folder, String network) {
        Map<String, Path> lists = new TreeMap<>();
        Disk.files(folder.toAbsolutePath().normalize(), 2).stream()
                .filter(file -> stem(file).equals(network))
                .forEach(file -> lists.put(file.getName(file.getNameCount() - 2).toString(), file));
        return lists;
    }

    private static String stem(Path file) {
        return String.valueOf(file.getFileName()).replaceFirst("\\..*", "");
    }

    private List<Path> matching(String pattern) {
        return files.stream().filter(file -> stem(file).matches(pattern)).toList();
    }

    boolean has(String name) {
        return !matching(Pattern.quote(name)).isEmpty();
    }

    /** Returns the file of the first of these names that has one. */
    Path file(List<String> names) {
        return names.stream()
                .flatMap(name -> matching(Pattern.quote(name)).stream())
                .findFirst()
                .orElseThrow(() -> new InputException(folder + ": has no file called " + String.join(" or ", names)
                        + ". 'pcipg fetch dataset' downloads the published ones"));
    }

    public Network network(String name) {
        return networks.computeIfAbsent(
                name, key -> NetworkFile.read(file(List.of(name)), options).clusterable());
    }

    /** The same with its direction, where that is known. */
    public Network directed(String name) {
        return NetworkFile.read(file(List.of(name)), options.withDirected(name.equals(DIRECTED)))
                .clusterable();
    }

    /** A network that is none of the paper's is of the organism whose reference names most of its proteins. */
    private Organism organism(String name) {
        Names proteins = network(name).names();
        ToLongFunction<Organism> named = organism -> has(organism.distinct) || has(organism.published)
                ? list(name, organism.distinct, organism.published).complexes().stream()
                        .flatMap(Set::stream)
                        .filter(member -> proteins.find(member) >= 0)
                        .count()
                : -1;
        return ORGANISMS.stream()
                .filter(organism -> organism.networks.contains(name))
                .findFirst()
                .orElseGet(() -> Collections.max(ORGANISMS, Comparator.comparingLong(named)));
    }

    private ComplexList list(String network, String... choices) {
        return ComplexList.read(file(List.of(choices)), network(network));
    }

    /** What a network's lists are scored on. */
    public ComplexList reference(String name, Protocol protocol) {
        Organism organism = organism(name);
        if (protocol == Protocol.PUBLISHED) {
            return list(name, organism.published);
        }
        ComplexList found = list(name, organism.distinct, organism.published);
        return has(organism.distinct)
                ? found
                : Thinning.distinct(found, network(name).names());
    }

    public ComplexList reference(String name) {
        return reference(name, Protocol.DEFAULT);
    }

    /** What coefficients are fitted on, and confidences are held against. */
    public ComplexList[] curated(String name) {
        ComplexList[] lists = organism(name).curated.stream()
                .filter(this::has)
                .map(one -> list(name, one))
                .toArray(ComplexList[]::new);
        return lists.length > 0 ? lists : new ComplexList[] {reference(name)};
    }

    /** Returns the GO terms to judge a list by, if the folder has an ontology and this organism's annotations. */
    Optional<ProteinTerms> terms(String name) {
        List<Path> annotations = matching(organism(name).annotations);
        return matching(ONTOLOGY).stream()
                .filter(obo -> !annotations.isEmpty())
                .findFirst()
                .map(obo ->
                        ProteinTerms.read(annotations, Ontology.read(obo), network(name), Coherence.EXCLUDED_EVIDENCE));
    }

    /** The GO terms that are evidence, which those of components are not. */
    public Annotations annotations(String name, Network network) {
        List<Path> terms = matching("(?!.*-cc-)(" + organism(name).annotations + ")");
        return Annotations.read(terms, Ontology.read(matching(ONTOLOGY).get(0)), network, note -> {});
    }

    public Example example(String name, Network network, Pcipg pcipg) {
        return (Example) pcipg.example(network, Chains.none(network), curated(name));
    }

    /** Returns every network with no evidence beside it, in the order of {@link #ALL}. */
    public List<Example> examples() {
        return ALL.stream()
                .map(name -> example(name, network(name), new Pcipg()))
                .toList();
    }

    /** The networks to fit coefficients on for this one, so that no call sees its own reference. */
    List<String> ofOtherSpecies(String name) {
        return ORGANISMS.get(1 - ORGANISMS.indexOf(organism(name))).networks.stream()
                .filter(this::has)
                .toList();
    }

    /** Returns, for each of the examples, the coefficients that are fitted on the other species only. */
    public static List<Coefficients> acrossSpecies(List<Example> examples, Function<List<Example>, Coefficients> fit) {
        Coefficients fromYeast = fit.apply(examples.subList(0, YEAST.size()));
        Coefficients fromHuman = fit.apply(examples.subList(YEAST.size(), ALL.size()));
        return ALL.stream()
                .map(name -> YEAST.contains(name) ? fromHuman : fromYeast)
                .toList();
    }

    public static List<Calls> call(List<Example> examples, List<Coefficients> coefficients, Workers workers) {
        return workers.map(examples.size(), n -> examples.get(n).call(coefficients.get(n), workers));
    }

    public static List<Calls> callAcrossSpecies(List<Example> examples, Workers workers) {
        return call(examples, acrossSpecies(examples, some -> Calibration.fit(some, workers)), workers);
    }
}
