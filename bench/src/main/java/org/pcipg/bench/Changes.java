package org.pcipg.bench;

import static java.util.stream.Collectors.joining;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import org.pcipg.Pcipg;
import org.pcipg.comparison.Comparer;
import org.pcipg.comparison.Comparison;
import org.pcipg.comparison.Comparison.Change;
import org.pcipg.comparison.Condition;
import org.pcipg.experiments.Data;
import org.pcipg.network.Network;

/** What a comparison reports where nothing changed, where subunits were taken out, and between real conditions. */
final class Changes {
    private static final int PLANTED = 50;
    private static final int LARGE = 5;
    static final String COUNTS = "Lost | Gained | Rewired | Unclear | Shared | Not measured | Changed";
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

        Bench.header(
                "Subunits taken out | Pairs kept | Planted | Found | Left with no pair | Other subunits called | Found if none is taken out");
        Condition whole = predicted(hek);
        plant("hek293t", hek, whole, 1);
        for (int draw = 0; draw < 3; draw++) {
            plant("hek293t", hek, deep, 0.9);
        }
        plant("hek293t", hek, thinned(hek, 0.8), 0.8);
        for (String name : List.of("krogan14k", "collins")) {
            plant(name, data.network(name), thinned(data.network(name), 0.9), 0.9);
        }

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
        return predicted(part(network, keeps));
    }

    private static Network part(Network network, BiPredicate<String, String> keeps) {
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
        return part.build();
    }

    private static Condition undirected(Condition side) {
        return side.withNetwork(side.network().withoutDirection());
    }

    private static Comparison compare(Condition baseline, Condition other) {
        return new Comparer().compare(List.of(baseline.named("first"), other.named("second")));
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
                        "%.1f%%",
                        100 * changed / comparison.changes().size());
    }

    /** Returns a random member of each of up to 50 large complexes, with that complex. */
    static Map<String, Set<String>> victims(List<List<String>> complexes, Random random) {
        Map<String, Set<String>> victims = new HashMap<>();
        for (List<String> members : BaitRecovery.sample(complexes, complexes.size(), random)) {
            if (members.size() >= LARGE && victims.size() < PLANTED) {
                victims.putIfAbsent(members.get(random.nextInt(members.size())), Set.copyOf(members));
            }
        }
        return victims;
    }

    static List<String> called(Comparison comparison, Change change) {
        return comparison.changes().stream()
                .flatMap(complex -> (change == Change.LOST ? complex.lost() : complex.gained()).stream())
                .distinct()
                .toList();
    }

    /** A victim loses its pairs with the other members, in a second thinning. */
    private void plant(String name, Network network, Condition baseline, double share) {
        Map<String, Set<String>> victims = victims(members(baseline), random);
        Network whole = part(network, (bait, prey) -> random.nextDouble() < share);
        Condition cut = predicted(
                whole,
                (bait, prey) -> !victims.getOrDefault(bait, Set.of()).contains(prey)
                        && !victims.getOrDefault(prey, Set.of()).contains(bait));
        Comparison comparison = compare(baseline, cut);
        List<String> lost = called(comparison, Change.LOST);
        long found = lost.stream().filter(victims::containsKey).count();
        Bench.print(
                "| %s | %.0f%% | %d | %d | %d | %d | %d |",
                name,
                100 * share,
                victims.size(),
                found,
                victims.keySet().stream()
                        .filter(victim -> cut.network().names().find(victim) < 0)
                        .count(),
                lost.size() - found + called(comparison, Change.GAINED).size(),
                called(compare(baseline, cut.withNetwork(whole)), Change.LOST).stream()
                        .filter(victims::containsKey)
                        .count());
    }
}
