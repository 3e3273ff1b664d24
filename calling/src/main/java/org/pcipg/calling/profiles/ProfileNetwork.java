package org.pcipg.calling.profiles;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pcipg.calling.Profiles;
import org.pcipg.calling.evidence.Evidence;
import org.pcipg.calling.evidence.Observations;
import org.pcipg.calling.results.Fractionation;
import org.pcipg.calling.study.Findings;
import org.pcipg.calling.study.Pool;
import org.pcipg.calling.study.Study;
import org.pcipg.io.Source;
import org.pcipg.network.Identifiers;
import org.pcipg.network.Names;
import org.pcipg.network.Network;
import org.pcipg.network.pairs.Accessions;
import org.pcipg.parallel.Workers;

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
        Network.Builder builder = Network.builder();
        new Coelution(elutions, true)
                .forEachLikePair(workers, (u, v, strength) -> builder.add(proteins.get(u), proteins.get(v), strength));
        sources.forEach(source -> builder.from(new Source(ROLE, source.name(), source.sha256())));
        return builder.build().identifiedBy(identifiers);
    }

    /**
     * Observes a network that was made from profiles. It has clusters even if they are noise, so its decoys are made in the
     * same way, from shifted profiles.
     */
    public static Observations observe(Network network, Profiles profiles, List<Evidence> others, Workers workers) {
        if (!origins(network)
                .equals(profiles.sources().stream().map(Source::sha256).collect(Collectors.toSet()))) {
            throw new IllegalArgumentException(
                    "a network that was made from profiles must be predicted with those profiles");
        }
        Coelution real = new Coelution(
                profiles.experiments().stream()
                        .map(e -> Coelution.elution(e, network, workers))
                        .toList(),
                true);
        Study study = Study.of(network, true);
        return Observations.of(Pool.of(study), with(others, real), (seed, threads) -> {
            Coelution shifted = real.shifted(seed, threads);
            Findings found = new Findings();
            shifted.forEachLikePair(threads, (u, v, strength) -> found.add(u, v, (float) strength, false));
            return Observations.of(
                    found.study(IntStream.range(0, network.size()).toArray(), found.unit(), true),
                    with(others, shifted));
        });
    }

    private static List<Evidence> with(List<Evidence> others, Evidence source) {
        return Stream.concat(others.stream(), Stream.of(source)).toList();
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
