package org.pcipg.network;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.pcipg.graph.Graph;
import org.pcipg.io.InputException;
import org.pcipg.io.Source;
import org.pcipg.network.pairs.NameIndex;

/** An immutable interaction network. The same pairs in any order give the same numbering. */
public final class Network {
    public static final int MAX_PROTEINS = 1_000_000;
    public static final int MAX_PAIRS = 16_000_000;

    private final Names names;
    private final PairList.Arcs arcs;
    private final SortedMap<String, Network> conditions;
    private final List<Source> sources;

    private Network(Names names, PairList.Arcs arcs, SortedMap<String, Network> conditions, List<Source> sources) {
        this.names = names;
        this.arcs = arcs;
        this.conditions = Collections.unmodifiableSortedMap(conditions);
        this.sources = List.copyOf(new LinkedHashSet<>(sources));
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
        return arcs.graph();
    }

    public int size() {
        return graph().size();
    }

    public int edgeCount() {
        return graph().arcCount() / 2;
    }

    /** Whether any strength is below 1. */
    public boolean weighted() {
        return arcs.strengths().length > 0;
    }

    /** An arc's strength, in (0, 1]. */
    public float strength(int arc) {
        return weighted() ? arcs.strengths()[arc] : 1;
    }

    /** The strengths by arc, or an empty array if the network has none. */
    public float[] strengths() {
        return arcs.strengths().clone();
    }

    /** Whether it is known of any pair which protein was the bait. */
    public boolean directed() {
        return !arcs.pulledDown().isEmpty();
    }

    /**
     * Whether an arc's source was a bait that brought down its target. Both arcs of a reciprocal pair are true, and
     * neither where the direction is unknown.
     */
    public boolean pulledDown(int arc) {
        return arcs.pulledDown().get(arc);
    }

    /**
     * The score that an arc's source, as a bait, gave its target. It is the pair's strength unless the reciprocal
     * pull-down scored higher. A run folder keeps only the strength.
     */
    public float pulldownScore(int arc) {
        return arcs.weaker().getOrDefault(arc, strength(arc));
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
        Graph graph = graph();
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
        for (int arc = 0; arc < graph().arcCount(); arc++) {
            sum += strength(arc);
            squares += (double) strength(arc) * strength(arc);
        }
        float[] relative = new float[graph().arcCount()];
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
        if (names.list().stream().allMatch(name -> renaming.apply(name).equals(name))) {
            return this;
        }
        Builder builder = builder();
        copy(builder, renaming, this::strength);
        return copyOrigins(builder, renaming).build();
    }

    /** Adds the edges with their directions to a builder, under other names and at the strengths given by arc. */
    void copy(Builder builder, UnaryOperator<String> renaming, IntToDoubleFunction strengths) {
        List<String> as = names.list().stream().map(renaming).toList();
        forEachEdge((u, v, arc) -> {
            double strength = strengths.applyAsDouble(arc);
            int back = directed() ? graph().arc(v, u) : arc;
            if (pulledDown(arc)) {
                builder.addPulldown(as.get(u), as.get(v), strength * (pulldownScore(arc) / (double) strength(arc)));
            }
            if (pulledDown(back)) {
                builder.addPulldown(as.get(v), as.get(u), strength * (pulldownScore(back) / (double) strength(arc)));
            } else if (!pulledDown(arc)) {
                builder.add(as.get(u), as.get(v), strength);
            }
        });
    }

    /** Adds the conditions and the sources to a builder. */
    Builder copyOrigins(Builder builder, UnaryOperator<String> renaming) {
        conditions.forEach((name, part) -> part.copy(builder.condition(name), renaming, part::strength));
        sources.forEach(builder::from);
        return builder;
    }

    /** Returns this network with more proteins, which have no partner. The arcs keep their numbers. */
    public Network withProteins(Collection<String> more, Identifiers table) {
        if (more.isEmpty()) {
            return this;
        }
        Identifiers identifiers = table.about(more);
        Map<String, Names.Aliases> aliases = new HashMap<>();
        more.stream()
                .map(identifiers.merging(more.stream().sorted()))
                .forEach(name ->
                        aliases.put(name, table.isEmpty() ? Names.Aliases.NONE : identifiers.index.aliases(name)));
        for (int p = 0; p < size(); p++) {
            aliases.put(names.get(p), names.aliases().get(p));
        }
        List<String> all = Names.sorted(aliases.keySet()).list();
        Names wider = new Names(
                all, all.stream().map(aliases::get).map(Objects::requireNonNull).toList());
        int[] places = names.list().stream().mapToInt(wider::find).toArray();
        Graph spread = graph().spread(places, all.size());
        PairList.Arcs same = new PairList.Arcs(spread, arcs.strengths(), arcs.pulledDown(), arcs.weaker());
        return new Network(wider, same, conditions, sources);
    }

    public Network withoutStrengths() {
        return with(all -> new PairList.Arcs(all.graph(), new float[0], all.pulledDown(), Map.of()));
    }

    public Network withoutDirection() {
        return with(all -> new PairList.Arcs(all.graph(), all.strengths(), new BitSet(), Map.of()));
    }

    private Network with(UnaryOperator<PairList.Arcs> change) {
        SortedMap<String, Network> parts = new TreeMap<>(conditions);
        parts.replaceAll((name, part) -> part.with(change));
        return new Network(names, change.apply(arcs), parts, sources);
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
        NameIndex index = table.about(names.list()).index;
        List<Names.Aliases> aliases = names.list().stream().map(index::aliases).toList();
        long matched = aliases.stream()
                .filter(one -> Identifiers.isOne(one.identity()))
                .count();
        if (Names.shareTooFew(matched, size(), index.proteinCount())) {
            throw new InputException("almost none of its names are among the identifiers. It has "
                    + InputException.quote(names.get(size() / 2)) + ", where they have "
                    + InputException.quote(index.example()));
        }
        List<Source> all = new ArrayList<>(sources);
        all.addAll(index.sources());
        return new Network(new Names(names.list(), aliases), arcs, conditions, all);
    }

    /** The same from each protein's aliases, without a table. */
    public Network withAliases(List<Names.Aliases> aliases) {
        return new Network(new Names(names.list(), aliases), arcs, conditions, sources);
    }

    /** Collects pairs. Self-pairs are dropped, and a repeated pair keeps its highest strength. */
    public static final class Builder {
        private static final Pattern CONTROL = Pattern.compile("[\\x00-\\x1f]");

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
            return add(a, b, strength, false);
        }

        /** Adds a pair in which a bait brought down a prey. */
        public Builder addPulldown(String bait, String prey, double strength) {
            return add(bait, prey, strength, true);
        }

        private Builder add(String a, String b, double strength, boolean aIsBait) {
            return a.equals(b) ? add(0, 0, strength, aIsBait) : add(number(a), number(b), strength, aIsBait);
        }

        /** Adds a pair by its proteins' {@link #number numbers}, which spares a large table two look-ups in each row. */
        public Builder add(int a, int b, double strength, boolean aIsBait) {
            if (!((float) strength > 0 && strength <= 1)) {
                throw new InputException("a strength must be above 0 and at most 1, not " + strength);
            }
            if (a != b) {
                Objects.checkFromToIndex(Math.min(a, b), Math.max(a, b), numbers.size() - 1);
                pairs.add(a, b, strength, aIsBait);
            }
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
            if (name.isBlank() || CONTROL.matcher(name).find()) {
                throw new InputException(InputException.quote(name) + " cannot be a protein's name");
            }
            if (numbers.size() == MAX_PROTEINS) {
                throw new InputException("a network may have at most " + MAX_PROTEINS + " proteins");
            }
            numbers.put(name, numbers.size());
            return numbers.size() - 1;
        }

        public Network build() {
            if (pairs.isEmpty()) {
                throw new InputException("the network has no pair of two different proteins");
            }
            Names names = Names.sorted(numbers.keySet());
            int[] rank = new int[names.size()];
            for (int protein = 0; protein < rank.length; protein++) {
                rank[number(names.get(protein))] = protein;
            }
            SortedMap<String, Network> parts = new TreeMap<>();
            conditions.entrySet().stream()
                    .filter(part -> !part.getValue().pairs.isEmpty())
                    .forEach(part -> parts.put(part.getKey(), part.getValue().build()));
            return new Network(names, pairs.arcs(rank), parts, sources);
        }
    }
}
