package org.pcipg.contacts;

import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pcipg.graph.Graph;
import org.pcipg.graph.Ints;
import org.pcipg.io.Source;
import org.pcipg.network.Network;
import org.pcipg.network.pairs.ContactScale;
import org.pcipg.protein.Chain;
import org.pcipg.protein.Chains;
import org.pcipg.protein.Structure;
import org.pcipg.protein.structure.ContactGraph;
import org.pcipg.protein.structure.SameProtein;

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
     * @param files that say so
     * @param paralogues whether they are, and the contact is only predicted
     */
    public record Contact(
            int first, int second, float chance, List<String> files, boolean crossLinked, boolean paralogues) {
        public boolean isLikely() {
            return chance > 0.5;
        }

        /** The best fold counts, as in a predictor's own ranking. A failed one does not speak for a likely pair. */
        Contact and(Contact more) {
            Contact best = more.chance > chance ? more : this;
            List<String> both = isLikely() != more.isLikely()
                    ? best.files
                    : Stream.concat(files.stream(), more.files.stream())
                            .distinct()
                            .toList();
            return new Contact(
                    first, second, best.chance, both, crossLinked || more.crossLinked, paralogues || more.paralogues);
        }
    }

    /**
     * Two chains as one structure has them. Their interface is the residues whose Cα lies within 8 Å of the other chain's.
     *
     * @param first the number of the chain {@code own}'s protein
     * @param iptm NaN if no predictor left one
     */
    public record PairModel(int first, int second, Chain own, Chain other, Source file, double iptm) {
        /** Fewer residues only graze a chain. */
        public static final int LEAST_INTERFACE = 3;

        /** Returns a model of every two of a structure's chains, which are numbered by their places in it. */
        public static List<PairModel> in(Structure structure, ToDoubleBiFunction<Integer, Integer> iptm) {
            List<Chain> chains = structure.chains();
            List<PairModel> models = new ArrayList<>();
            for (int a = 0; a < chains.size(); a++) {
                for (int b = a + 1; b < chains.size(); b++) {
                    models.add(new PairModel(
                            a, b, chains.get(a), chains.get(b), structure.source(), iptm.applyAsDouble(a, b)));
                }
            }
            return models;
        }

        /** Returns the same model, seen from the other chain. */
        @SuppressWarnings("ArgumentSelectionDefectChecker") // they change places
        public PairModel turned() {
            return new PairModel(second, first, other, own, file, iptm);
        }

        public Structure structure() {
            return new Structure(file.name(), List.of(own, other), Map.of(), file);
        }

        /** Returns the places in its own chain that touch the other. */
        public int[] face() {
            return Arrays.stream(touches()).distinct().toArray();
        }

        /** The same as the file numbers them, with runs joined, as in {@code 12-15 48}. */
        public List<String> residues() {
            int[] face = face();
            List<String> runs = new ArrayList<>();
            for (int from = 0, to = 0; to < face.length; to++) {
                if (to + 1 == face.length || own.numbers()[face[to + 1]] != own.numbers()[face[to]] + 1) {
                    runs.add(own.residue(face[from]) + (to > from ? "-" + own.residue(face[to]) : ""));
                    from = to + 1;
                }
            }
            return runs;
        }

        /** Returns each place in its own chain once for every residue that it touches. */
        private int[] touches() {
            Graph near = ContactGraph.of(FloatBuffer.allocate(3 * (own.length() + other.length()))
                    .put(own.coordinates())
                    .put(other.coordinates())
                    .array());
            return IntStream.range(0, near.end(own.length() - 1))
                    .filter(arc -> near.target(arc) >= own.length())
                    .map(near::source)
                    .toArray();
        }

        /** Whether this partner and that of another model of the same protein share half of their sites' residues. */
        public boolean clashesWith(PairModel rival) {
            int[] mine = face();
            int[] theirs = rival.face();
            int[] places = own.sequence().equals(rival.own.sequence())
                    ? IntStream.range(0, own.length()).toArray()
                    : SameProtein.find(own.sequence(), List.of(rival.own.sequence()))
                            .map(SameProtein.Match::map)
                            .orElse(new int[0]);
            long shared = Arrays.stream(mine)
                    .filter(place -> places.length > 0 && Arrays.binarySearch(theirs, places[place]) >= 0)
                    .count();
            return shared >= LEAST_INTERFACE && 4 * shared >= mine.length + theirs.length;
        }

        /** The chance that the proteins touch. A solved structure is believed, and a model without scores goes by its pDockQ. */
        public double chance() {
            int[] mine = face();
            int[] theirs = turned().face();
            if (mine.length + theirs.length < 2 * LEAST_INTERFACE) {
                return 1 - ContactScale.SUREST;
            } else if (!Double.isNaN(iptm)) {
                return ContactScale.IPTM.chance(iptm);
            } else if (own.plddt().length == 0 || other.plddt().length == 0) {
                return 1;
            }
            double plddt = (sum(own.plddt(), mine) + sum(other.plddt(), theirs)) / (mine.length + theirs.length);
            // Bryant et al. 2022. They count contacts of Cβ atoms, of which there are about 1.4 for each one of Cα
            // atoms.
            return ContactScale.DOCKQ.chance(0.018
                    + 0.724 / (1 + Math.exp(-0.052 * (plddt * Math.log10(1.4 * touches().length) - 152.611))));
        }

        private static double sum(float[] values, int[] places) {
            return Arrays.stream(places).mapToDouble(place -> values[place]).sum();
        }
    }

    private final Graph graph;
    private final Contact[] byArc;
    private final List<Contact> contacts = new ArrayList<>();
    private final Map<Integer, SortedMap<Integer, PairModel>> models = new TreeMap<>();
    private final List<Source> sources;

    /** Joins what is said of one pair, and keeps its best model. */
    public ContactMap(int proteins, List<Contact> said, List<PairModel> folded, List<Source> sources) {
        this.sources = List.copyOf(sources);
        Ints ends = new Ints();
        said.forEach(contact -> ends.add(contact.first).add(contact.second));
        graph = Graph.of(proteins, ends.toArray());
        byArc = new Contact[graph.arcCount()];
        for (Contact contact : said) {
            int arc = graph.arc(contact.first, contact.second);
            byArc[arc] = byArc[graph.reverseArcs()[arc]] = byArc[arc] == null ? contact : byArc[arc].and(contact);
        }
        IntStream.range(0, byArc.length)
                .filter(arc -> graph.target(arc) == byArc[arc].second)
                .forEach(arc -> contacts.add(byArc[arc]));
        folded.stream()
                .flatMap(model -> Stream.of(model, model.turned()))
                .forEach(model -> models.computeIfAbsent(model.first(), protein -> new TreeMap<>())
                        .merge(
                                model.second(),
                                model,
                                BinaryOperator.maxBy(Comparator.comparingDouble(PairModel::chance))));
    }

    /** Whether a network was made of contacts, so that none of its pairs counts as measured. */
    public static boolean made(Network network) {
        for (Source source : network.sources()) { // asked for every pair, so without a stream
            if (source.role().equals(AS_NETWORK)) {
                return true;
            }
        }
        return false;
    }

    public List<Contact> contacts() {
        return Collections.unmodifiableList(contacts);
    }

    public List<Contact> likely() {
        return contacts.stream().filter(Contact::isLikely).toList();
    }

    /** The pairs, whose arcs {@link #at} takes. */
    public Graph graph() {
        return graph;
    }

    public Contact at(int arc) {
        return byArc[arc];
    }

    public Stream<Contact> of(int protein) {
        return contacts.isEmpty() ? Stream.of() : Arrays.stream(byArc, graph.start(protein), graph.end(protein));
    }

    public Optional<Contact> between(int u, int v) {
        int arc = contacts.isEmpty() ? -1 : graph.arc(u, v);
        return arc < 0 ? Optional.empty() : Optional.of(byArc[arc]);
    }

    public boolean touch(int u, int v) {
        return between(u, v).filter(Contact::isLikely).isPresent();
    }

    public List<PairModel> models() {
        return models.keySet().stream()
                .flatMap(protein -> modelsOf(protein).stream())
                .filter(model -> model.first() < model.second())
                .toList();
    }

    /** Returns the models that have a protein, with it first. */
    public List<PairModel> modelsOf(int protein) {
        return List.copyOf(
                models.getOrDefault(protein, Collections.emptySortedMap()).values());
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
        for (int protein : models.keySet()) {
            if (list.get(protein).length() == 0) {
                list.set(protein, modelsOf(protein).get(0).own());
                origins.set(protein, modelsOf(protein).get(0).file().name());
            }
        }
        return new Chains(list, origins, chains.sources());
    }

    public List<Source> sources() {
        return sources;
    }
}
