package org.pcipg.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import org.pcipg.baits.BaitComplexes.BaitComplex;
import org.pcipg.baits.BaitSearch;
import org.pcipg.experiments.Data;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Network;
import org.pcipg.network.pairs.Pulldown;

/** Whether TIP49's baits find the complexes that they belong to, and whether random preys find any. */
final class BaitRecovery {
    private static final String SOUGHT = "(INO80|SRCAP|NuA4|R2TP) .*";
    private static final int TRIES = 100;

    private BaitRecovery() {}

    static void run(Data data) {
        Network table = Network.read(data.folder().resolve("pulldowns/tip49-saint.txt.gz"));
        ComplexList portal = ComplexList.read(data.folder().resolve("references/complex-portal-human.gmt"), table);
        List<Pulldown> pulldowns = Pulldown.of(table);
        List<BaitComplex> rows = new BaitSearch().search(table, portal).complexes();
        Bench.header("Complex | Baits that are subunits | Found under | Missed");
        for (int entry = 0; entry < portal.titles().size(); entry++) {
            String title = portal.titles().get(entry);
            if (title.matches(SOUGHT)) {
                List<String> baits =
                        new ArrayList<>(pulldowns.stream().map(Pulldown::bait).toList());
                baits.retainAll(portal.complexes().get(entry));
                int own = baits.size();
                rows.stream().filter(row -> row.complex().equals(title)).forEach(row -> baits.remove(row.bait()));
                Bench.row(title, own, own - baits.size(), baits);
            }
        }
        List<String> curated =
                portal.complexes().stream().flatMap(Set::stream).distinct().toList();
        List<String> seen = table.names().list();
        Bench.header("As many preys, drawn at random | Tables of " + TRIES + " with any complex: all baits | One bait");
        atRandom("From the reference's proteins", pulldowns, curated, portal, new BaitSearch());
        atRandom("From the table's proteins", pulldowns, seen, portal, new BaitSearch());
        atRandom("The same, as the background", pulldowns, seen, portal, new BaitSearch().background(seen));
    }

    private static void atRandom(
            String title, List<Pulldown> all, List<String> pool, ComplexList portal, BaitSearch search) {
        IntUnaryOperator falseTables = baits -> {
            Random random = new Random(1);
            int count = 0;
            for (int i = 0; i < TRIES; i++) {
                Network.Builder table = Network.builder();
                for (Pulldown pulldown : Bench.shuffled(all, random).subList(0, baits)) {
                    int preys = pulldown.preys(Pulldown.LIKELY).size();
                    Bench.shuffled(pool, random)
                            .subList(0, preys)
                            .forEach(prey -> table.addPulldown(pulldown.bait(), prey, 1));
                }
                count += search.search(table.build(), portal).complexes().isEmpty() ? 0 : 1;
            }
            return count;
        };
        Bench.row(title, falseTables.applyAsInt(all.size()), falseTables.applyAsInt(1));
    }
}
