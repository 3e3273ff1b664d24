package org.pcipg.calling.profiles;

import org.pcipg.io.Table;

import org.pcipg.network.Accessions;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.function.Consumer;
import java.util.HashMap;
import org.pcipg.network.Identifiers;
import org.pcipg.io.InputFile;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.pcipg.network.Names;
import org.pcipg.network.Network;
import java.nio.file.Path;
import java.util.Set;
import org.pcipg.io.Source;
import org.pcipg.parallel.Workers;

/** Elution profiles: for each experiment or replicate, a matrix of proteins by fractions or samples. */
public final class Profiles {
    public static final Profiles NONE = new Profiles(List.of(), List.of());

    static final String ROLE = "profiles";

    /** The role of a file among the sources of a network that was made from it. */
    static final String AS_NETWORK = "profiles as network";

    private final List<Fractionation> experiments;
    private final List<Source> sources;

    Profiles(List<Fractionation> experiments, List<Source> sources) {
        this.experiments = List.copyOf(experiments);
        this.sources = List.copyOf(sources);
    }

    /** Reads an experiment from each file, and tells {@code notes} what it took and left out. A copy counts once. */
    public static Profiles read(List<Path> files, Consumer<String> notes) {
        List<Source> sources = new ArrayList<>();
        Map<String, Fractionation> byChecksum = new LinkedHashMap<>();
        for (Path path : files) {
            Fractionation experiment = InputFile.read(path, file -> ProfileTable.read(file, new Table(file), sources::add, notes));
            byChecksum.putIfAbsent(sources.get(sources.size() - 1).sha256(), experiment);
        }
        return new Profiles(List.copyOf(byChecksum.values()), sources);
    }

    /**
     * Returns the network of the proteins that elute most alike, for when there is no other. Predict from it with these
     * profiles, as its decoys are made from them.
     */
    public Network network(Identifiers identifiers, int threads) {
        List<String> proteins = proteins(identifiers);
        Identifiers known = identifiers.about(proteins);
        Map<String, Integer> numbers = new HashMap<>();
        proteins.forEach(name -> numbers.put(Names.fold(name), numbers.size()));
        try (Workers workers = new Workers(threads)) {
            List<Elution> elutions = experiments.stream()
                    .map(experiment -> Elution.of(experiment, experiment.rows(proteins.size(), name -> numbers.getOrDefault(Names.fold(name), -1)), workers))
                    .toList();
            Network.Builder builder = Neighbours.pairs(new Similarity(elutions), proteins, workers);
            origins().forEach(builder::from);
            return builder.build().identifiedBy(known);
        }
    }

    /**
     * Names each row's protein once. Of a group, that is one that the identifiers know, and one that an earlier experiment
     * has, so that replicates meet whatever order they list a group in.
     */
    private List<String> proteins(Identifiers identifiers) {
        Identifiers known = identifiers.about(experiments.stream().flatMap(e -> e.labels().stream()).flatMap(List::stream).toList());
        Map<String, String> chosen = new HashMap<>();
        for (Fractionation experiment : experiments) {
            Set<String> earlier = Set.copyOf(chosen.keySet());
            for (List<String> group : experiment.labels()) {
                String name = group.stream()
                        .map(Accessions::withoutIsoform)
                        .min(Comparator.comparing((String label) -> !Identifiers.isOne(known.identity(label)))
                                .thenComparing(label -> !earlier.contains(Names.fold(label))))
                        .orElseThrow();
                chosen.putIfAbsent(Names.fold(name), name);
            }
        }
        return chosen.values().stream().sorted().toList();
    }

    public boolean isEmpty() {
        return experiments.isEmpty();
    }

    public List<Source> sources() {
        return sources;
    }

    List<Source> origins() {
        return sources.stream().map(source -> new Source(AS_NETWORK, source.name(), source.sha256())).toList();
    }

    List<Fractionation> experiments() {
        return experiments;
    }
}
