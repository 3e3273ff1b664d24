package org.pcipg.run;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import org.pcipg.Pcipg;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Network;
import org.pcipg.protein.Chain;
import org.pcipg.protein.Chains;
import org.pcipg.protein.structure.Models;

/** Pull-downs of one complex, whose core K takes the arm L or the arm R, and whose subunits Ka and Kb are near twins. */
public final class SampleForms {
    public static final List<String> PROTEINS = List.of("K1 K2 K3 K4 K5 K6 K7 Ka Kb L1 L2 L3 R1 R2 R3".split(" "));
    public static final BiPredicate<String, String> APART = (a, b) -> (a + b).matches("L.R.|R.L.|KaKb|KbKa");

    private SampleForms() {}

    /** Each bait brings down all that it is not apart from. Ten other complexes stand beside it. */
    public static Network network(List<String> baits, BiPredicate<String, String> apart) {
        Network.Builder table = Network.builder();
        for (String bait : baits) {
            PROTEINS.stream()
                    .filter(prey -> !prey.equals(bait) && !apart.test(bait, prey))
                    .forEach(prey -> table.addPulldown(bait, prey, 1));
        }
        for (int pair = 0; pair < 250; pair++) {
            if (pair % 5 != pair / 5 % 5) {
                table.addPulldown("X" + pair / 25 + pair % 5, "X" + pair / 25 + pair / 5 % 5, 1);
            }
        }
        return table.build();
    }

    /** Unrelated sequences of 200 residues, but for some proteins, which start with so many of one common sequence. */
    public static Chains chains(Network network, Map<String, Integer> common) {
        return Chains.of(IntStream.range(0, network.size())
                .mapToObj(p -> {
                    int shared = common.getOrDefault(network.names().get(p), 0);
                    return Chain.ofSequence(Models.sequence(200, -1).substring(0, shared)
                            + Models.sequence(200, p).substring(shared));
                })
                .toList());
    }

    public static Prediction labelled() {
        Network network = network(PROTEINS, APART);
        List<Set<String>> entries = List.of(
                Set.of("K1 K2 K3 K4 K5 K6 K7 Ka L1 L2 L3".split(" ")),
                Set.of("K1 K2 K3 K4 K5 K6 K7 Ka R1 R2 R3".split(" ")));
        return new Pcipg()
                .threads(1)
                .predict(network, chains(network, Map.of("Ka", 100, "Kb", 100)))
                .labelledBy(new ComplexList("known", List.of("Left", "Righter"), entries, List.of()));
    }

    /** Returns the complex that has the core. */
    public static Complex home(Prediction run) {
        return run.complexes().stream()
                .filter(c -> c.members().contains("K1"))
                .findFirst()
                .orElseThrow();
    }
}
