package org.pcipg.internal.calling.profiles;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.pcipg.internal.base.parallel.Workers;
import org.pcipg.internal.input.pairs.Accessions;
import org.pcipg.io.Source;
import org.pcipg.network.Identifiers;
import org.pcipg.network.Names;
import org.pcipg.network.Network;

/** The network that profiles make alone. Its sources say so, as its decoys must be made from the same profiles. */
public final class ProfileNetwork {
    /** The role of a file among the sources of a network that was made from it. */
    public static final String ROLE = "profiles as network";

    private ProfileNetwork() {}

    public static Network of(
            List<Fractionation> experiments, List<Source> sources, Identifiers identifiers, Workers workers) {
        List<String> proteins = proteins(experiments, identifiers);
        Map<String, Integer> numbers = new HashMap<>();
        proteins.forEach(name -> numbers.put(Names.fold(name), numbers.size()));
        List<Elution> elutions = experiments.stream()
                .map(experiment -> Elution.of(
                        experiment,
                        experiment.rows(proteins.size(), name -> numbers.getOrDefault(Names.fold(name), -1)),
                        workers))
                .toList();
        Network.Builder builder = Neighbours.pairs(new Similarity(elutions), proteins, workers);
        sources.forEach(source -> builder.from(new Source(ROLE, source.name(), source.sha256())));
        return builder.build().identifiedBy(identifiers);
    }

    /** Returns the checksums of the profiles that a network was made from, or none. */
    public static Set<String> origins(Network network) {
        return network.sources().stream()
                .filter(source -> source.role().equals(ROLE))
                .map(Source::sha256)
                .collect(Collectors.toSet());
    }

    /**
     * Names each row's protein once. Of a group, that is one that the identifiers know, and one that an earlier experiment
     * has, so that replicates meet whatever order they list a group in.
     */
    private static List<String> proteins(List<Fractionation> experiments, Identifiers identifiers) {
        Identifiers known = identifiers.about(experiments.stream()
                .flatMap(e -> e.labels().stream())
                .flatMap(List::stream)
                .toList());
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
}
