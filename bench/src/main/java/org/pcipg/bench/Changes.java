package org.pcipg.bench;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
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
import org.pcipg.io.files.Decimals;
import org.pcipg.network.Network;

/** What a comparison reports where nothing changed, where changes were planted, and between real conditions. */
final class Changes {
    static final String COUNTS =
            "Lost | Gained | Rewired | Moved | More | Less | Unclear | Shared | Not measured | Changed | Proteins changed";

    private static final String CONTROL = " | Changed, by the lists alone";
    private static final int PLANTED = 50;
    private static final int PARTNERS = 5;
    private static final int LARGE = 10;

    private final Random random = new Random(1);

    /** Whether a row says what it should of a planted set. */
    interface Verdict extends BiPredicate<ComplexChange, List<String>> {
        /** Counts the sets of which it holds for some row that has most of their members. */
        default long count(List<List<String>> planted, Comparison comparison) {
            Verdict about = (row, set) ->
                    2 * set.stream().filter(row.members()::contains).count() > set.size();
            return planted.stream()
                    .filter(set ->
                            comparison.changes().stream().anyMatch(row -> about.test(row, set) && test(row, set)))
                    .count();
        }
    }

    void ofNetworks(Data data) {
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
        Condition uneven = predicted(hek, (bait, prey) -> random.nextDouble() < lots.getOrDefault(bait, 0.0));
        row("Each bait at its own depth, from 0 to 100%", deep, uneven);
        Network collins = data.network("collins-weighted");
        row("collins-weighted, both at 90%", thinned(collins, 0.9), thinned(collins, 0.9));
        row("collins-weighted, both at 70%", thinned(collins, 0.7), thinned(collins, 0.7));

        Bench.header(
                "Planted | Network | Pairs kept | Number | Called | Shared | Called if nothing is planted | Other proteins called");
        for (double share : List.of(1.0, 0.9, 0.8)) {
            new Planting("hek293t", hek, share).run();
            new Planting("collins-weighted", collins, share).run();
        }

        Bench.header("Real data | " + COUNTS + CONTROL);
        row("hek293t, hct116", predicted(hek), predicted(data.network("hct116")));
        Condition krogan = predicted(data.network("krogan14k"));
        row("collins, krogan14k: two studies of one yeast", predicted(data.network("collins")), krogan);
        Network egfr = Network.read(data.folder().resolve("pulldowns/egfr-two-states-saint.txt.gz"));
        List<Condition> states = predicted(egfr).split();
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
            boolean kept = keeps.test(bait, prey);
            if (kept && network.directed()) {
                part.addPulldown(bait, prey, network.strength(arc));
            } else if (kept) {
                part.add(bait, prey, network.strength(arc));
            }
        });
        return part;
    }

    private static Condition undirected(Condition side) {
        return new Condition(side.name(), side.network().withoutDirection(), side.complexes(), List.of());
    }

    private static Comparison compare(Condition baseline, Condition other) {
        Condition renamed = new Condition("other", other.network(), other.complexes(), List.of());
        return new Comparer().compare(List.of(baseline, renamed));
    }

    /** The control takes a complex as changed unless both lists have it with the same members. */
    private static void row(String label, Condition baseline, Condition other) {
        Comparison comparison = compare(baseline, other);
        double same =
                members(baseline).stream().filter(members(other)::contains).count();
        String control = Math.round(100 - 100 * same / comparison.changes().size()) + "%";
        Bench.row(label, counts(comparison), baseline.complexes().isEmpty() ? "" : control);
    }

    private static List<List<String>> members(Condition side) {
        return side.complexes().stream().map(Condition.Listed::members).toList();
    }

    /** Returns the cells under {@link #COUNTS}. */
    static String counts(Comparison comparison) {
        List<ComplexChange> all = comparison.changes();
        double changed = all.stream().filter(row -> row.change().differs()).count();
        Stream<String> each = Stream.of(Change.values())
                .map(which -> comparison.changes(which).size() + " | ");
        return each.collect(joining()) + Math.round(1000 * changed / all.size()) / 10.0 + "% | "
                + changed(comparison).size();
    }

    static List<String> changed(Comparison comparison) {
        Stream<ProteinChange> changed =
                comparison.proteins().stream().filter(row -> row.change().differs());
        return changed.map(ProteinChange::protein).toList();
    }

    /** Returns up to so many complexes of at least a size, of which no two share a member. */
    static List<List<String>> apart(List<List<String>> complexes, int size, int most) {
        Set<String> taken = new HashSet<>();
        return complexes.stream()
                .filter(set -> set.size() >= size && Collections.disjoint(taken, set) && taken.addAll(set))
                .limit(most)
                .toList();
    }

    /** Changes are planted in one thinning of a network, which is then compared with another. */
    private final class Planting {
        private final String label;
        private final Condition baseline;
        private final Network plain;
        private final Comparison control;
        private final List<List<String>> complexes;

        Planting(String name, Network network, double share) {
            label = name + " | " + Decimals.percent(share);
            baseline = thinned(network, share);
            Condition other = thinned(network, share);
            plain = other.network();
            control = compare(baseline, other);
            complexes = Bench.shuffled(members(baseline), random);
        }

        void run() {
            loseSubunits();
            split(apart(complexes, LARGE, PLANTED / 5));
            fuse(apart(complexes, LARGE / 2, 2 * PLANTED / 5));
        }

        private void loseSubunits() {
            Map<String, List<String>> victims = new HashMap<>();
            for (List<String> members : complexes) {
                Bench.shuffled(members, random).stream()
                        .filter(member -> victims.size() < PLANTED && baits(member) >= PARTNERS)
                        .findFirst()
                        .ifPresent(victim -> victims.put(victim, members));
            }
            List<List<String>> singles = victims.keySet().stream().map(List::of).toList();
            Verdict lost = (row, victim) -> row.lost().containsAll(victim);
            BiPredicate<String, String> leaves =
                    (a, b) -> victims.getOrDefault(a, List.of()).contains(b);
            Comparison gone = without((a, b) -> victims.containsKey(a) || victims.containsKey(b));
            Comparison left = without((a, b) -> leaves.test(a, b) || leaves.test(b, a));
            report("Knock-outs", singles, lost, gone);
            report("The same leave only their complex", singles, lost, left);
        }

        /** How many baits brought a protein down or, where that is not known, how many partners it has. */
        private long baits(String name) {
            Network network = baseline.network();
            Graph graph = network.graph();
            int u = network.names().find(name);
            IntStream arcs = IntStream.range(graph.start(u), graph.end(u));
            return arcs.filter(arc -> !network.directed() || network.pulledDown(graph.reverseArcs()[arc]))
                    .count();
        }

        private void split(List<List<String>> large) {
            Map<String, Integer> halves = new HashMap<>();
            for (int c = 0; c < large.size(); c++) {
                for (String member : Bench.shuffled(large.get(c), random)) {
                    halves.put(member, 2 * c + halves.size() % 2);
                }
            }
            Comparison split = without((a, b) -> (halves.getOrDefault(a, -1) ^ halves.getOrDefault(b, -1)) == 1);
            report("Splits", large, (row, set) -> row.change().differs(), split);
            report("and named so", large, (row, set) -> row.event().equals("split"), split);
        }

        /** Joins the complexes two by two. A member meets those of the other complex as often as it meets those of its own. */
        private void fuse(List<List<String>> small) {
            Network.Builder builder = part(plain, (a, b) -> true);
            List<List<String>> unions = new ArrayList<>();
            for (int c = 0; c < small.size(); c++) {
                List<String> own = small.get(c);
                List<String> other = small.get(c ^ 1);
                plain.forEachEdge((u, v, arc) -> {
                    List<String> ends = plain.names().of(new int[] {u, v});
                    String bait = ends.get((plain.directed() ? plain.pulledDown(arc) : random.nextBoolean()) ? 0 : 1);
                    other.stream()
                            .filter(prey -> own.containsAll(ends) && random.nextInt(own.size() - 1) == 0)
                            .forEach(prey -> builder.addPulldown(bait, prey, plain.strength(arc)));
                });
                if (c % 2 == 0) {
                    unions.add(Stream.concat(own.stream(), other.stream()).toList());
                }
            }
            Network joined = builder.build();
            Comparison fused = compare(baseline, predicted(plain.directed() ? joined : joined.withoutDirection()));
            report("Fusions", unions, (row, set) -> row.change().differs(), fused);
            report("and named so", unions, (row, set) -> row.event().equals("fused"), fused);
        }

        private Comparison without(BiPredicate<String, String> pairs) {
            return compare(baseline, predicted(plain, pairs.negate()));
        }

        private void report(String title, List<List<String>> planted, Verdict called, Comparison found) {
            Verdict listed = (row, set) -> true;
            Verdict doubted = (row, set) -> row.change() != Change.SHARED;
            long shared = listed.count(planted, found) - doubted.count(planted, found);
            List<String> others = new ArrayList<>(changed(found));
            planted.forEach(others::removeAll);
            long falsely = called.count(planted, control);
            Bench.row(title, label, planted.size(), called.count(planted, found), shared, falsely, others.size());
        }
    }
}
