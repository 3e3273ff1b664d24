package org.pcipg.network;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pcipg.graph.Graph;
import org.pcipg.io.InputException;
import org.pcipg.io.Source;

/** An immutable interaction network. The same pairs in any order give the same numbering. */
public final class Network {
    public static final int MAX_PROTEINS = 1_000_000;
    public static final int MAX_PAIRS = 16_000_000;

    private final Names names;
    private final Graph graph;
    private final float[] strengths;
    private final BitSet pulledDown;

    /** By arc, the score of the weaker pull-down of a reciprocal pair. */
    private final Map<Integer, Float> weaker;

    private final SortedMap<String, Network> conditions;
    private final List<Source> sources;

    private Network(
            Names names,
            Graph graph,
            float[] strengths,
            BitSet pulledDown,
            Map<Integer, Float> weaker,
            SortedMap<String, Network> conditions,
            List<Source> sources) {
        this.names = names;
        this.graph = graph;
        this.strengths = strengths;
        this.pulledDown = pulledDown;
        this.weaker = weaker;
        this.conditions = Collections.unmodifiableSortedMap(conditions);
        this.sources = sources.size() < 2
                ? List.copyOf(sources)
                : sources.stream().distinct().toList();
    }

    /** Reads a network in any format that we know. {@link NetworkFile} takes options, and says what it did. */
    public static Network read(Path file) {
        return NetworkFile.read(file, NetworkOptions.DEFAULT).clusterable();
    }

    public static Builder builder() {
        return new Builder();
    }

    public Names names() {
        return names;
    }

    public Graph graph() {
        return graph;
    }

    public int size() {
        return graph.size();
    }

    public int edgeCount() {
        return graph.arcCount() / 2;
    }

    /** Whether any strength is below 1. */
    public boolean weighted() {
        return strengths.length > 0;
    }

    /** An arc's strength, in (0, 1]. */
    public float strength(int arc) {
        return weighted() ? strengths[arc] : 1;
    }

    /** The strengths by arc, or an empty array if the network has none. */
    public float[] strengths() {
        return strengths.clone();
    }

    /** Whether it is known of any pair which protein was the bait. */
    public boolean directed() {
        return !pulledDown.isEmpty();
    }

    /**
     * Whether an arc's source was a bait that brought down its target. Both arcs of a reciprocal pair are true, and
     * neither where the direction is unknown.
     */
    public boolean pulledDown(int arc) {
        return pulledDown.get(arc);
    }

    /**
     * The score that an arc's source, as a bait, gave its target. It is the pair's strength unless the reciprocal
     * pull-down scored higher. A run folder keeps only the strength.
     */
    public float pulldownScore(int arc) {
        return weaker.getOrDefault(arc, strength(arc));
    }

    /**
     * The pairs that each condition saw, such as a cell line or a treatment, at the strengths that it gave them. Each is
     * a network of its own, under the same names. Baits without a condition are under the empty name, and the map is
     * empty if no bait had one.
     */
    public SortedMap<String, Network> conditions() {
        return conditions;
    }

    /** Receives an edge by its ends, with {@code u < v}, and the arc from {@code u} to {@code v}. */
    public interface EdgeVisitor {
        void visit(int u, int v, int arc);
    }

    /** Visits every edge once, in order. */
    public void forEachEdge(EdgeVisitor visitor) {
        for (int u = 0; u < size(); u++) {
            for (int arc = graph.start(u); arc < graph.end(u); arc++) {
                if (u < graph.target(arc)) {
                    visitor.visit(u, graph.target(arc), arc);
                }
            }
        }
    }

    /** The strengths by arc over their self-weighted mean, so that their unit does not matter. */
    public float[] relativeStrengths() {
        double sum = 0;
        double squares = 0;
        for (int arc = 0; arc < graph.arcCount(); arc++) {
            sum += strength(arc);
            squares += (double) strength(arc) * strength(arc);
        }
        float[] relative = new float[graph.arcCount()];
        for (int arc = 0; arc < relative.length; arc++) {
            relative[arc] = (float) (strength(arc) * sum / squares);
        }
        return relative;
    }

    /** The files that it came from. */
    public List<Source> sources() {
        return sources;
    }

    /** Returns the network under other names. Proteins that come to share one are merged. */
    public Network renamed(UnaryOperator<String> renaming) {
        List<String> renamed = names.list().stream().map(renaming).toList();
        if (renamed.equals(names.list())) {
            return this;
        }
        Builder builder = builder();
        forEachEdge((u, v, arc) -> copy(u, v, builder, renamed, strength(arc)));
        copyConditions(builder, renaming);
        sources.forEach(builder::from);
        return builder.build();
    }

    /** Adds an edge with its direction to a builder, under the given names and at the given strength. */
    void copy(int u, int v, Builder builder, List<String> as, double strength) {
        boolean forward = directed() && pulledDown(graph.arc(u, v));
        boolean backward = directed() && pulledDown(graph.arc(v, u));
        if (forward && backward) {
            double scale = strength / strength(graph.arc(u, v));
            builder.addPulldown(as.get(u), as.get(v), Math.min(strength, scale * pulldownScore(graph.arc(u, v))));
            builder.addPulldown(as.get(v), as.get(u), Math.min(strength, scale * pulldownScore(graph.arc(v, u))));
        } else {
            builder.add(as.get(u), as.get(v), strength, forward, backward);
        }
    }

    void copyConditions(Builder builder, UnaryOperator<String> renaming) {
        conditions.forEach((name, part) -> {
            List<String> renamed = part.names.list().stream().map(renaming).toList();
            part.forEachEdge((u, v, arc) -> part.copy(u, v, builder.condition(name), renamed, part.strength(arc)));
        });
    }

    private SortedMap<String, Network> eachCondition(UnaryOperator<Network> change) {
        SortedMap<String, Network> changed = new TreeMap<>(conditions);
        changed.replaceAll((name, part) -> change.apply(part));
        return changed;
    }

    /** Returns this network with more proteins, which have no partner. The arcs keep their numbers. */
    public Network withProteins(Collection<String> more, Identifiers table) {
        if (more.isEmpty()) {
            return this;
        }
        Identifiers identifiers = table.about(more);
        Map<String, Names.Aliases> aliases = new HashMap<>();
        List<String> added = Names.sorted(more.stream()
                .map(identifiers.merging(more.stream().sorted()))
                .distinct()
                .toList());
        List<Names.Aliases> theirs =
                table.isEmpty() ? Collections.nCopies(added.size(), Names.Aliases.NONE) : identifiers.aliases(added);
        IntStream.range(0, added.size()).forEach(p -> aliases.put(added.get(p), theirs.get(p)));
        IntStream.range(0, size())
                .forEach(p -> aliases.put(names.get(p), names.aliases().get(p)));
        List<String> all = Names.sorted(
                Stream.concat(names.list().stream(), added.stream()).toList());
        int[] places = new int[size()];
        for (int p = 0, place = 0; p < size(); place++) {
            if (all.get(place).equals(names.get(p))) {
                places[p++] = place;
            }
        }
        Names wider = new Names(
                all,
                all.stream()
                        .map(name -> Objects.requireNonNull(aliases.get(name)))
                        .toList());
        return new Network(wider, graph.spread(places, all.size()), strengths, pulledDown, weaker, conditions, sources);
    }

    public Network withoutStrengths() {
        return new Network(
                names, graph, new float[0], pulledDown, Map.of(), eachCondition(Network::withoutStrengths), sources);
    }

    public Network withoutDirection() {
        return new Network(
                names, graph, strengths, new BitSet(), Map.of(), eachCondition(Network::withoutDirection), sources);
    }

    /** Returns a network that finds its proteins under any of their names. Two names for one protein are merged. */
    public Network identifiedBy(Identifiers identifiers) {
        if (identifiers.isEmpty()) {
            return this;
        }
        Identifiers needed = identifiers.about(names.list());
        return renamed(needed.merging(names.list().stream())).alsoKnownAs(needed);
    }

    /** The same without merging, so that the proteins keep their numbers. */
    public Network alsoKnownAs(Identifiers table) {
        Identifiers identifiers = table.about(names.list());
        List<Names.Aliases> aliases = identifiers.aliases(names.list());
        long matched = aliases.stream()
                .map(Names.Aliases::identity)
                .filter(Identifiers::isOne)
                .count();
        if (Names.shareTooFew(matched, size(), identifiers.proteinCount())) {
            throw new InputException("almost none of its names are among the identifiers. It has "
                    + InputException.quote(names.get(size() / 2)) + ", where they have "
                    + InputException.quote(identifiers.example()));
        }
        List<Source> all =
                Stream.concat(sources.stream(), identifiers.sources().stream()).toList();
        return new Network(new Names(names.list(), aliases), graph, strengths, pulledDown, weaker, conditions, all);
    }

    /** The same from each protein's aliases, without a table. */
    public Network withAliases(List<Names.Aliases> aliases) {
        return new Network(new Names(names.list(), aliases), graph, strengths, pulledDown, weaker, conditions, sources);
    }

    /** Collects pairs. Self-pairs are dropped, and a repeated pair keeps its highest strength. */
    public static final class Builder {
        private final Map<String, Integer> numbers = new HashMap<>();
        private final List<Source> sources = new ArrayList<>();
        private final Map<String, Builder> conditions = new HashMap<>();
        private final PairList pairs = new PairList();

        private Builder() {}

        public Builder add(String a, String b) {
            return add(a, b, 1);
        }

        /** Adds a pair with a strength in (0, 1]. */
        public Builder add(String a, String b, double strength) {
            return add(a, b, strength, false, false);
        }

        /** Adds a pair in which a bait brought down a prey. */
        public Builder addPulldown(String bait, String prey, double strength) {
            return add(bait, prey, strength, true, false);
        }

        private Builder add(String a, String b, double strength, boolean aIsBait, boolean bIsBait) {
            requireStrength(strength);
            return a.equals(b) ? this : add(number(a), number(b), strength, aIsBait, bIsBait);
        }

        /** Adds a pair by its proteins' {@link #number numbers}, which spares a large table two look-ups in each row. */
        public Builder add(int a, int b, double strength, boolean aIsBait) {
            requireStrength(strength);
            return a == b
                    ? this
                    : add(
                            Objects.checkIndex(a, numbers.size()),
                            Objects.checkIndex(b, numbers.size()),
                            strength,
                            aIsBait,
                            false);
        }

        private static void requireStrength(double strength) {
            if (!((float) strength > 0 && strength <= 1)) {
                throw new InputException("a strength must be above 0 and at most 1, not " + strength);
            }
        }

        private Builder add(int a, int b, double strength, boolean aIsBait, boolean bIsBait) {
            pairs.add(a, b, strength, aIsBait, bIsBait);
            return this;
        }

        /** Collects the pairs that one condition saw. Each must be added to this builder as well. */
        public Builder condition(String name) {
            return conditions.computeIfAbsent(name, absent -> new Builder());
        }

        /** Adds a protein that may have no partner. */
        public Builder protein(String name) {
            number(name);
            return this;
        }

        public Builder from(Source source) {
            sources.add(source);
            return this;
        }

        /** Adds a protein if it is new, and returns its number in this builder. */
        public int number(String name) {
            Integer known = numbers.get(name);
            if (known != null) {
                return known;
            }
            if (!isPrintable(name)) {
                throw new InputException(InputException.quote(name) + " cannot be a protein's name");
            }
            if (numbers.size() == MAX_PROTEINS) {
                throw new InputException("a network may have at most " + MAX_PROTEINS + " proteins");
            }
            numbers.put(name, numbers.size());
            return numbers.size() - 1;
        }

        private static boolean isPrintable(String name) {
            for (int i = 0; i < name.length(); i++) {
                if (name.charAt(i) < ' ') {
                    return false;
                }
            }
            return !name.isBlank();
        }

        public Network build() {
            if (pairs.isEmpty()) {
                throw new InputException("the network has no pair of two different proteins");
            }
            Names names = new Names(Names.sorted(numbers.keySet()));
            int[] rank = new int[names.size()];
            for (int protein = 0; protein < rank.length; protein++) {
                rank[number(names.get(protein))] = protein;
            }
            PairList.Arcs arcs = pairs.arcs(rank);
            SortedMap<String, Network> parts = new TreeMap<>();
            conditions.forEach((name, part) -> {
                if (!part.pairs.isEmpty()) {
                    parts.put(name, part.build());
                }
            });
            return new Network(names, arcs.graph(), arcs.strengths(), arcs.pulledDown(), arcs.weaker(), parts, sources);
        }
    }
}
