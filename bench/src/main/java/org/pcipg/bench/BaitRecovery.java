package org.pcipg.bench;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.pcipg.baits.BaitComplexes;
import org.pcipg.baits.BaitComplexes.BaitComplex;
import org.pcipg.baits.BaitSearch;
import org.pcipg.experiments.Data;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Network;
import org.pcipg.network.pairs.Pulldown;

/** Whether TIP49's baits find the complexes that they belong to, and whether random preys find any. */
final class BaitRecovery {
    private static final List<String> SOUGHT = List.of("INO80", "SRCAP", "NuA4", "R2TP");
    private static final int TRIES = 100;

    private BaitRecovery() {}

    static void run(Data data) {
        Network table = Network.read(data.folder().resolve("pulldowns/tip49-saint.txt.gz"));
        ComplexList portal = ComplexList.read(data.folder().resolve("references/complex-portal-human.gmt"), table);
        List<Pulldown> pulldowns = Pulldown.of(table);
        List<BaitComplex> together = new BaitSearch().search(table, portal).complexes();
        List<BaitComplex> alone = pulldowns.stream()
                .map(one -> table(List.of(one), pulldown -> pulldown.preys(Pulldown.LIKELY)))
                .flatMap(one -> new BaitSearch().search(one, portal).complexes().stream())
                .toList();
        Bench.header(
                "Complex | Baits that are subunits | Found under | Each as a table of one bait | Missed | Other baits");
        for (String name : SOUGHT) {
            int entry = IntStream.range(0, portal.titles().size())
                    .filter(i -> portal.titles().get(i).startsWith(name + " "))
                    .findFirst()
                    .orElseThrow();
            String title = portal.titles().get(entry);
            List<String> own = pulldowns.stream()
                    .map(Pulldown::bait)
                    .filter(portal.complexes().get(entry)::contains)
                    .toList();
            List<String> found = baits(together, title);
            Bench.print(
                    "| %s | %d | %d | %d | %s | %s |",
                    name,
                    own.size(),
                    own.stream().filter(found::contains).count(),
                    own.stream().filter(baits(alone, title)::contains).count(),
                    own.stream().filter(bait -> !found.contains(bait)).toList(),
                    found.stream().filter(bait -> !own.contains(bait)).toList());
        }
        List<String> curated =
                portal.complexes().stream().flatMap(Set::stream).distinct().toList();
        List<String> seen = table.names().list();
        Bench.header("As many preys, drawn at random | Tables of " + TRIES + " with any complex: all baits | One bait");
        printFalse("From the reference's proteins", pulldowns, curated, portal, new BaitSearch());
        printFalse("From the table's proteins", pulldowns, seen, portal, new BaitSearch());
        printFalse("The same, as the background", pulldowns, seen, portal, new BaitSearch().background(seen));
    }

    private static void printFalse(
            String title, List<Pulldown> all, List<String> pool, ComplexList portal, BaitSearch search) {
        long together = falseTables(all, all.size(), pool, portal, search);
        Bench.print("| %s | %d | %d |", title, together, falseTables(all, 1, pool, portal, search));
    }

    private static List<String> baits(List<BaitComplex> rows, String title) {
        return rows.stream()
                .filter(row -> row.complex().equals(title))
                .map(BaitComplex::bait)
                .toList();
    }

    private static Network table(List<Pulldown> pulldowns, Function<Pulldown, List<String>> preys) {
        Network.Builder table = Network.builder();
        pulldowns.forEach(
                pulldown -> preys.apply(pulldown).forEach(prey -> table.addPulldown(pulldown.bait(), prey, 1)));
        return table.build();
    }

    private static long falseTables(
            List<Pulldown> all, int baits, List<String> pool, ComplexList portal, BaitSearch search) {
        Random random = new Random(1);
        return IntStream.range(0, TRIES)
                .mapToObj(i -> table(
                        sample(all, baits, random),
                        pulldown -> sample(pool, pulldown.preys(Pulldown.LIKELY).size(), random)))
                .map(table -> search.search(table, portal))
                .map(BaitComplexes::complexes)
                .filter(found -> !found.isEmpty())
                .count();
    }

    static <T> List<T> sample(Collection<T> items, int count, Random random) {
        List<T> shuffled = new ArrayList<>(items);
        Collections.shuffle(shuffled, random);
        return shuffled.subList(0, Math.min(count, shuffled.size()));
    }
}
