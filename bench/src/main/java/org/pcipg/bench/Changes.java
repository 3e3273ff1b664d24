package org.pcipg.bench;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pcipg.Pcipg;
import org.pcipg.comparison.Comparer;
import org.pcipg.comparison.Comparison;
import org.pcipg.comparison.Comparison.Change;
import org.pcipg.comparison.Comparison.ComplexChange;
import org.pcipg.comparison.Comparison.ProteinChange;
import org.pcipg.comparison.Condition;
import org.pcipg.experiments.Data;
import org.pcipg.graph.Graph;
import org.pcipg.network.Network;

/** What a comparison reports where nothing changed, where changes were planted, and between real conditions. */
final class Changes {
    private static final int PLANTED = 50;
    private static final int PARTNERS = 5;
    private static final int LARGE = 10;
    static final String COUNTS =
            "Lost | Gained | Rewired | Moved | More | Less | Unclear | Shared | Not measured | Changed | Proteins changed";
    private static final String CONTROL = " | Changed, by the lists alone";

    private final Random random = new Random(1);
    private final Data data;

    Changes(Data data) {
        this.data = data;
    }

    void run() {
        Network hek = data.directed("hek293t");
        Condition deep = thinned(hek, 0.9);
        Map<String, Double> lots = new HashMap<>();
        hek.names().list().forEach(bait -> lots.put(bait, random.nextDouble()));
        Condition fewerBaits =
                predicted(hek, (bait, prey) -> lots.getOrDefault(bait, 0.0) > 0.3 && random.nextDouble() < 0.9);
        Bench.header("Nothing changed: hek293t at 90% of its pairs, against | " + COUNTS + CONTROL);
        row("Another 90%", deep, thinned(hek, 0.9));
        row("40%", deep, thinned(hek, 0.4));
        row("70% of the baits", deep, fewerBaits);
        row("The same, with no direction known", undirected(deep), undirected(fewerBaits));
        row(
                "Each bait at its own depth, from 0 to 100%",
                deep, predicted(hek, (bait, prey) -> random.nextDouble() < lots.getOrDefault(bait, 0.0)));
        Network collins = data.network("collins-weighted");
        row("collins-weighted, both at 90%", thinned(collins, 0.9), thinned(collins, 0.9));
        row("collins-weighted, both at 70%", thinned(collins, 0.7), thinned(collins, 0.7));

        Bench.header(
                "Planted | Network | Pairs kept | Number | Called | Shared | Called if nothing is planted | Other proteins called");
        for (double share : List.of(1.0, 0.9, 0.8)) {
            plant("hek293t", hek, share);
            plant("collins-weighted", collins, share);
        }

        Condition whole = predicted(hek);
        Bench.header("Real data | " + COUNTS + CONTROL);
        row("hek293t, hct116", whole, predicted(data.network("hct116")));
        row(
                "collins, krogan14k: two studies of one yeast",
                predicted(data.network("collins")),
                predicted(data.network("krogan14k")));
        List<Condition> states = predicted(
                        Network.read(data.folder().resolve("pulldowns/egfr-two-states-saint.txt.gz")))
                .split();
        row("EGFR: WT, ER", states.get(0), states.get(1));
    }

    private Condition thinned(Network network, double share) {
        return predicted(network, (bait, prey) -> random.nextDouble() < share);
    }

    private static Condition predicted(Network network) {
        return Condition.of("", new Pcipg().predict(network));
    }

    private static Condition predicted(Network network, BiPredicate<String, String> keeps) {
        return predicted(part(network, keeps).build());
    }

    private static Network.Builder part(Network network, BiPredicate<String, String> keeps) {
        Network.Builder part = Network.builder();
        network.forEachEdge((u, v, arc) -> {
            boolean turned = network.directed() && !network.pulledDown(arc);
            String bait = network.names().get(turned ? v : u);
            String prey = network.names().get(turned ? u : v);
            if (!keeps.test(bait, prey)) {
                return;
            }
            if (network.directed()) {
                part.addPulldown(bait, prey, network.strength(arc));
            } else {
                part.add(bait, prey, network.strength(arc));
            }
        });
        return part;
    }

    private static Condition undirected(Condition side) {
        return new Condition(side.name(), side.network().withoutDirection(), side.complexes(), List.of());
    }

    private static Comparison compare(Condition baseline, Condition other) {
        return new Comparer()
                .compare(List.of(baseline, new Condition("other", other.network(), other.complexes(), List.of())));
    }

    /** The control takes a complex as changed unless both lists have it with the same members. */
    private static void row(String label, Condition baseline, Condition other) {
        Comparison comparison = compare(baseline, other);
        double same =
                members(baseline).stream().filter(members(other)::contains).count();
        Bench.print(
                "| %s | %s | %s |",
                label,
                counts(comparison),
                baseline.complexes().isEmpty()
                        ? ""
                        : Math.round(100 - 100 * same / comparison.changes().size()) + "%");
    }

    private static List<List<String>> members(Condition side) {
        return side.complexes().stream().map(Condition.Listed::members).toList();
    }

    /** Returns the cells under {@link #COUNTS}. */
    static String counts(Comparison comparison) {
        double changed = comparison.changes().stream()
                .filter(complex -> complex.change().differs())
                .count();
        return Stream.of(Change.values())
                        .map(which -> comparison.changes(which).size() + " | ")
                        .collect(joining())
                + String.format(
                        Locale.ROOT,
                        "%.1f%% | %d",
                        100 * changed / comparison.changes().size(),
                        changed(comparison).size());
    }

    static List<String> changed(Comparison comparison) {
        return comparison.proteins().stream()
                .filter(protein -> protein.change().differs())
                .map(ProteinChange::protein)
                .toList();
    }

    /** Changes are planted in one thinning of a network, which is then compared with another. */
    private void plant(String name, Network network, double share) {
        Condition baseline = thinned(network, share);
        Condition plain = thinned(network, share);
        Comparison control = compare(baseline, plain);
        String label = String.format(Locale.ROOT, "%s | %.0f%%", name, 100 * share);
        List<List<String>> complexes =
                BaitRecovery.sample(members(baseline), baseline.complexes().size(), random);

        Map<String, List<String>> victims = new HashMap<>();
        for (List<String> members : complexes) {
            BaitRecovery.sample(members, members.size(), random).stream()
                    .filter(member -> victims.size() < PLANTED && baits(baseline.network(), member) >= PARTNERS)
                    .findFirst()
                    .ifPresent(victim -> victims.put(victim, members));
        }
        List<List<String>> singles = victims.keySet().stream().map(List::of).toList();
        BiPredicate<ComplexChange, List<String>> lost =
                (row, victim) -> row.lost().containsAll(victim);
        Condition gone = predicted(plain.network(), (a, b) -> !victims.containsKey(a) && !victims.containsKey(b));
        report("Knock-outs | " + label, singles, lost, compare(baseline, gone), control);
        Condition left = predicted(
                plain.network(),
                (a, b) -> !victims.getOrDefault(a, List.of()).contains(b)
                        && !victims.getOrDefault(b, List.of()).contains(a));
        report("The same leave only their complex | " + label, singles, lost, compare(baseline, left), control);

        List<List<String>> large = apart(complexes, LARGE, PLANTED / 5);
        Map<String, Integer> halves = new HashMap<>();
        for (int c = 0; c < large.size(); c++) {
            for (String member : BaitRecovery.sample(large.get(c), large.get(c).size(), random)) {
                halves.put(member, 2 * c + halves.size() % 2);
            }
        }
        Condition split =
                predicted(plain.network(), (a, b) -> (halves.getOrDefault(a, -1) ^ halves.getOrDefault(b, -1)) != 1);
        report("Splits | " + label, large, (row, set) -> row.change().differs(), compare(baseline, split), control);
        report(
                "and named so | " + label,
                large,
                (row, set) -> row.event().equals("split"),
                compare(baseline, split),
                control);
        List<List<String>> small = apart(complexes, LARGE / 2, 2 * PLANTED / 5);
        List<List<String>> unions = new ArrayList<>();
        Comparison fused = compare(baseline, fused(plain.network(), small, unions));
        report("Fusions | " + label, unions, (row, set) -> row.change().differs(), fused, control);
        report("and named so | " + label, unions, (row, set) -> row.event().equals("fused"), fused, control);
    }

    /** How many baits brought a protein down or, where that is not known, how many partners it has. */
    private static long baits(Network network, String name) {
        Graph graph = network.graph();
        int u = network.names().find(name);
        return IntStream.range(graph.start(u), graph.end(u))
                .filter(arc -> !network.directed() || network.pulledDown(graph.reverseArcs()[arc]))
                .count();
    }

    /** Returns up to so many complexes of at least a size, of which no two share a member. */
    static List<List<String>> apart(List<List<String>> complexes, int size, int most) {
        Set<String> taken = new HashSet<>();
        return complexes.stream()
                .filter(members ->
                        members.size() >= size && Collections.disjoint(taken, members) && taken.addAll(members))
                .limit(most)
                .toList();
    }

    /** Joins the complexes two by two. A member meets those of the other complex as often as it meets those of its own. */
    private Condition fused(Network network, List<List<String>> complexes, List<List<String>> unions) {
        Network.Builder builder = part(network, (a, b) -> true);
        for (int c = 0; c < complexes.size(); c++) {
            List<String> own = complexes.get(c);
            List<String> other = complexes.get(c ^ 1);
            network.forEachEdge((u, v, arc) -> {
                String bait = network.names()
                        .get((network.directed() ? network.pulledDown(arc) : random.nextBoolean()) ? u : v);
                if (own.contains(network.names().get(u))
                        && own.contains(network.names().get(v))) {
                    for (String prey : other) {
                        if (random.nextInt(own.size() - 1) == 0) {
                            builder.addPulldown(bait, prey, network.strength(arc));
                        }
                    }
                }
            });
            if (c % 2 == 0) {
                unions.add(Stream.concat(own.stream(), other.stream()).toList());
            }
        }
        return predicted(network.directed() ? builder.build() : builder.build().withoutDirection());
    }

    /** A planted set is judged by the rows that have most of its members. */
    private static void report(
            String label,
            List<List<String>> planted,
            BiPredicate<ComplexChange, List<String>> called,
            Comparison comparison,
            Comparison control) {
        Bench.print(
                "| %s | %d | %d | %d | %d | %d |",
                label,
                planted.size(),
                count(planted, comparison, called),
                planted.stream()
                        .map(List::of)
                        .filter(one -> count(one, comparison, (row, set) -> row.change() != Change.SHARED) == 0
                                && count(one, comparison, (row, set) -> true) > 0)
                        .count(),
                count(planted, control, called),
                changed(comparison).stream()
                        .filter(protein -> planted.stream().noneMatch(set -> set.contains(protein)))
                        .count());
    }

    static long count(
            List<List<String>> planted, Comparison comparison, BiPredicate<ComplexChange, List<String>> test) {
        return planted.stream()
                .filter(set -> comparison.changes().stream()
                        .anyMatch(row ->
                                2 * set.stream().filter(row.members()::contains).count() > set.size()
                                        && test.test(row, set)))
                .count();
    }
}
