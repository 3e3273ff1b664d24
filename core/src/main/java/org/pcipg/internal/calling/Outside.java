package org.pcipg.internal.calling;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pcipg.annotation.Annotations;
import org.pcipg.calling.Profiles;
import org.pcipg.calling.Templates;
import org.pcipg.internal.base.parallel.Workers;
import org.pcipg.internal.calling.evidence.Agreement;
import org.pcipg.internal.calling.evidence.Backing;
import org.pcipg.internal.calling.evidence.Evidence;
import org.pcipg.internal.calling.evidence.Grounds;
import org.pcipg.internal.calling.evidence.Observations;
import org.pcipg.internal.calling.evidence.SharedTerms;
import org.pcipg.internal.calling.profiles.Coelution;
import org.pcipg.internal.calling.templates.SharedTemplates;
import org.pcipg.io.Source;
import org.pcipg.network.Network;

/** All that a user gave about a network's proteins besides the network. */
public record Outside(Annotations annotations, Templates templates, Profiles profiles) {
    /** Returns the sources that count, and tells {@code notes} of those that do not. */
    public List<Evidence> evidence(Network network, Workers workers, Consumer<String> notes) {
        List<Evidence> evidence = new ArrayList<>();
        if (!annotations.isEmpty()) {
            if (annotations.terms().size() != network.size()) {
                throw new IllegalArgumentException("the annotations were read for another network");
            }
            evidence.add(new SharedTerms(annotations));
        }
        Coelution.of(profiles, network, workers, notes).ifPresent(evidence::add);
        SharedTemplates.of(templates, network).ifPresent(shared -> {
            if (shared.agreesWith(network)) {
                evidence.add(shared);
            } else {
                notes.accept(
                        "Warning: the templates only label the complexes. The network's pairs could not be shown to"
                                + " share them more often than chance");
            }
        });
        return evidence;
    }

    /** Returns what backs each candidate, and the profiles. */
    public Grounds grounds(Observations observed, List<int[]> candidates, Workers workers) {
        Network network = observed.network();
        List<String> used = observed.sources().stream()
                .filter(Evidence::mixes)
                .map(Evidence::role)
                .toList();
        List<Backing> plain =
                used.isEmpty() && templates.evidence().isEmpty() ? List.of() : backings(observed, candidates, workers);
        List<Backing> backings = SharedTemplates.of(templates, network)
                .map(shared -> shared.describe(candidates, plain, workers))
                .orElse(plain);
        return new Grounds(used, backings, Coelution.traces(profiles, network.names()));
    }

    private static List<Backing> backings(Observations observed, List<int[]> candidates, Workers workers) {
        List<List<String>> ofSets = Agreement.supporters(observed, candidates, workers);
        List<List<List<String>>> ofMembers = Agreement.supportersOfMembers(observed, candidates, workers);
        return IntStream.range(0, candidates.size())
                .mapToObj(c -> new Backing(
                        ofSets.get(c),
                        "",
                        Float.NaN,
                        null,
                        ofMembers.get(c).stream()
                                .map(evidence -> new Backing.Member(evidence, null))
                                .toList()))
                .toList();
    }

    public List<Source> sources() {
        return Stream.of(annotations.sources(), templates.sources(), profiles.sources())
                .flatMap(List::stream)
                .toList();
    }
}
