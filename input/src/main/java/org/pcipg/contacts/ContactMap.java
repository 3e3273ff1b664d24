package org.pcipg.contacts;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.pcipg.graph.Graph;
import org.pcipg.graph.Ints;
import org.pcipg.io.Source;
import org.pcipg.network.Network;
import org.pcipg.protein.Chain;
import org.pcipg.protein.Chains;

/** What is known of which of a network's proteins touch. A pair that it lacks was never folded, and says nothing. */
public final class ContactMap {
    public static final ContactMap NONE = new ContactMap(0, List.of(), List.of(), List.of());

    /** The role of its files among a run's inputs, and their role in a network that was made of them. */
    public static final String ROLE = "contacts";

    public static final String AS_NETWORK = "contacts as network";

    /**
     * A pair that was folded or cross-linked, with the lower number first.
     *
     * @param chance that they touch
     * @param files that have the pair, whatever they say of it
     */
    public record Contact(
            int first, int second, float chance, List<String> files, boolean crossLinked, boolean paralogues) {
        public boolean isLikely() {
            return chance > 0.5;
        }

        /** Screens share their predictor, so two that agree are no surer than the better. Two that differ meet halfway. */
        Contact and(Contact more) {
            return new Contact(
                    first,
                    second,
                    isLikely() == more.isLikely() ? Math.max(chance, more.chance) : (chance + more.chance) / 2,
                    Stream.concat(files.stream(), more.files.stream())
                            .distinct()
                            .toList(),
                    crossLinked || more.crossLinked,
                    paralogues || more.paralogues);
        }
    }

    private final Graph graph;
    private final List<Contact> contacts;
    private final Contact[] byArc;
    private final List<PairModel> models;
    private final Map<Integer, List<PairModel>> byProtein;
    private final List<Source> sources;

    /** Takes each pair, and its model, at most once. */
    public ContactMap(int proteins, List<Contact> contacts, List<PairModel> models, List<Source> sources) {
        this.contacts = List.copyOf(contacts);
        this.models = List.copyOf(models);
        this.sources = List.copyOf(sources);
        Ints ends = new Ints();
        contacts.forEach(contact -> ends.add(contact.first).add(contact.second));
        graph = Graph.of(proteins, ends.toArray());
        byArc = new Contact[graph.arcCount()];
        for (Contact contact : contacts) {
            byArc[graph.arc(contact.first, contact.second)] = contact;
            byArc[graph.arc(contact.second, contact.first)] = contact;
        }
        byProtein = models.stream()
                .flatMap(model -> Stream.of(model, model.turned()))
                .collect(Collectors.groupingBy(PairModel::first));
    }

    /** Whether a network was made of contacts, so that none of its pairs counts as measured. */
    public static boolean made(Network network) {
        return network.sources().stream().anyMatch(source -> source.role().equals(AS_NETWORK));
    }

    public List<Contact> contacts() {
        return contacts;
    }

    /** The pairs, whose arcs {@link #at} takes. */
    public Graph graph() {
        return graph;
    }

    public Contact at(int arc) {
        return byArc[arc];
    }

    public Optional<Contact> between(int u, int v) {
        int arc = contacts.isEmpty() ? -1 : graph.arc(u, v);
        return arc < 0 ? Optional.empty() : Optional.of(byArc[arc]);
    }

    public boolean touch(int u, int v) {
        return between(u, v).filter(Contact::isLikely).isPresent();
    }

    public List<PairModel> models() {
        return models;
    }

    /** Returns the models that have a protein, with it first. */
    public List<PairModel> modelsOf(int protein) {
        return byProtein.getOrDefault(protein, List.of());
    }

    public Optional<PairModel> model(int first, int second) {
        return modelsOf(first).stream()
                .filter(model -> model.second() == second)
                .findFirst();
    }

    /** Returns the proteins on which two others probably bind the same site, so that they exclude each other. */
    public int[] clashes(int u, int v) {
        return modelsOf(u).stream()
                .filter(own -> u != v && touch(u, own.second()) && touch(v, own.second()))
                .filter(own ->
                        model(own.second(), v).filter(own.turned()::clashesWith).isPresent())
                .mapToInt(PairModel::second)
                .toArray();
    }

    /** Returns the chains, with one from a model for each protein of which nothing is known. */
    public Chains filling(Chains chains) {
        List<Chain> list = new ArrayList<>(chains.list());
        List<String> origins = new ArrayList<>(chains.origins());
        byProtein.forEach((protein, own) -> {
            if (list.get(protein).length() == 0) {
                list.set(protein, own.get(0).own());
                origins.set(protein, own.get(0).file().name());
            }
        });
        return new Chains(list, origins, chains.sources());
    }

    public List<Source> sources() {
        return sources;
    }
}
