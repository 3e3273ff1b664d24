package org.pcipg.calling.sources;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.pcipg.annotation.Annotations;
import org.pcipg.calling.Profiles;
import org.pcipg.calling.Templates;
import org.pcipg.calling.evidence.Agreement;
import org.pcipg.calling.evidence.Evidence;
import org.pcipg.calling.evidence.Observations;
import org.pcipg.calling.evidence.SharedTerms;
import org.pcipg.calling.evidence.Touching;
import org.pcipg.calling.profiles.Coelution;
import org.pcipg.calling.profiles.ProfileNetwork;
import org.pcipg.calling.results.Backing;
import org.pcipg.calling.results.Grounds;
import org.pcipg.calling.templates.SharedTemplates;
import org.pcipg.contacts.ContactMap;
import org.pcipg.io.Source;
import org.pcipg.network.Network;
import org.pcipg.parallel.Workers;

/** All that a user gave about a network's proteins besides the network. Every source of evidence is added here. */
public record Outside(Annotations annotations, Templates templates, Profiles profiles, ContactMap contacts) {
    /** Observes a network with the sources that count, and tells {@code notes} of those that do not. */
    public Observations observe(Network network, Workers workers, Consumer<String> notes) {
        List<Evidence> sources = new ArrayList<>();
        if (!annotations.isEmpty()) {
            if (annotations.terms().size() != network.size()) {
                throw new IllegalArgumentException("the annotations were read for another network");
            }
            sources.add(new SharedTerms(annotations));
        }
        Observations plain = Observations.of(network, List.of());
        SharedTemplates.of(templates, network).ifPresent(shared -> {
            if (Agreement.holds(plain.study(), shared)) {
                sources.add(shared);
            } else {
                notes.accept(
                        "Warning: the templates only label the complexes. The network's pairs could not be shown to"
                                + " share them more often than chance");
            }
        });
        if (!contacts.contacts().isEmpty() && !ContactMap.made(network)) {
            if (contacts.graph().size() != network.size()) {
                throw new IllegalArgumentException("the contacts were read for another network");
            }
            sources.add(new Touching(contacts));
        }
        if (!ProfileNetwork.origins(network).isEmpty()) {
            return ProfileNetwork.observe(network, profiles, sources, workers);
        }
        Coelution.beside(plain.study(), network, profiles, workers, notes).ifPresent(sources::add);
        return sources.isEmpty() ? plain : Observations.of(network, List.copyOf(sources));
    }

    /** Returns what backs each candidate, and the profiles. */
    public Grounds grounds(
            Network network, List<Evidence> used, List<int[]> candidates, List<Grounds.Part> parts, Workers workers) {
        List<Backing> plain =
                used.isEmpty() && SharedTemplates.of(templates, network).isEmpty()
                        ? List.of()
                        : Agreement.backings(used, candidates, network.size(), workers);
        List<Backing> backings = SharedTemplates.of(templates, network)
                .map(shared -> workers.map(candidates.size(), c -> shared.describe(candidates.get(c), plain.get(c))))
                .orElse(plain);
        return new Grounds(
                used.stream().map(Evidence::role).sorted().toList(),
                backings,
                Coelution.traces(profiles, network.names()),
                contacts,
                parts,
                SharedTemplates.of(templates, network)
                        .map(SharedTemplates::places)
                        .orElse(List.of()));
    }

    public List<Source> sources() {
        return Stream.of(annotations.sources(), templates.sources(), profiles.sources(), contacts.sources())
                .flatMap(List::stream)
                .toList();
    }
}
