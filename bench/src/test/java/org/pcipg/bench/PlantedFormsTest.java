package org.pcipg.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleBiFunction;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.pcipg.Pcipg;
import org.pcipg.network.Network;
import org.pcipg.network.complexes.Overlaps;
import org.pcipg.run.Complex.Family;
import org.pcipg.run.Prediction;

/** Arms in simulated pull-downs, through the whole of calling: how often planted ones are found, and how often some are invented. */
class PlantedFormsTest {
    private static final int COMPLEXES = 200;

    /** Each bait also brings down a few of so many other proteins. */
    private static final int BYSTANDERS = 5000;

    private static final int STRAYS = 3;

    @Test
    void plantedFormsAreFoundAndFewAreInvented() {
        Bench.header("Complexes | Baits | Found by a bait | With arms | Both forms found | By the list alone");
        for (double found : new double[] {0.23, 0.4}) {
            assertThat(trial(false, 99, found)).isLessThanOrEqualTo(COMPLEXES / 20);
        }
        for (double found : new double[] {0.4, 0.8}) {
            assertThat(trial(false, 3, found)).isLessThanOrEqualTo(COMPLEXES / 20);
        }
        for (double found : new double[] {0.6, 0.7, 0.8, 0.9, 1}) {
            assertThat(trial(false, 6, found)).isLessThanOrEqualTo(COMPLEXES / 20);
            assertThat(trial(true, 6, found)).isGreaterThanOrEqualTo(found < 0.8 ? 0 : COMPLEXES * 4 / 5);
        }
    }

    /** Prints a row, and counts the complexes with both forms or, of cliques, those with arms. A complex has a core of 4 to 8 and two parts of 3 to 6. The baits are dealt in turn to the three. */
    private static long trial(boolean exclusive, int baits, double found) {
        Random random = new Random(1);
        Network.Builder table = Network.builder();
        List<List<List<String>>> complexes = new ArrayList<>();
        for (int c = 0; c < COMPLEXES; c++) {
            List<List<String>> parts = List.of(
                    names("core" + c, 4 + random.nextInt(5)),
                    names("left" + c, 3 + random.nextInt(4)),
                    names("right" + c, 3 + random.nextInt(4)));
            complexes.add(parts);
            for (int part = 0; part < 3; part++) {
                List<String> preys = (exclusive && part > 0
                                ? form(parts, part)
                                : parts.stream().flatMap(List::stream))
                        .toList();
                for (String bait : parts.get(part).stream().limit(baits / 3).toList()) {
                    Stream.concat(
                                    preys.stream().filter(prey -> !prey.equals(bait) && random.nextDouble() < found),
                                    Stream.generate(() -> "other" + random.nextInt(BYSTANDERS))
                                            .limit(STRAYS))
                            .forEach(prey -> table.addPulldown(bait, prey, 1));
                }
            }
        }
        Network network = table.build();
        Prediction run = new Pcipg().predict(network);
        List<Family> families = run.families();
        Overlaps listed = new Overlaps(run.sets());
        Overlaps forms = new Overlaps(
                families.stream().flatMap(family -> family.forms().stream()).toList());
        long withArms = complexes.stream()
                .filter(parts -> listed.with(numbered(parts.stream().flatMap(List::stream), network)).stream()
                        .anyMatch(overlap -> overlap.shared() > 2
                                && !families.get(overlap.index()).arms().isEmpty()))
                .count();
        ToLongFunction<Overlaps> recovered = sets -> complexes.stream()
                .filter(parts -> hasBoth(sets, parts, network))
                .count();
        Bench.print(
                "| %s | %s | %.2f | %d | %d | %d |",
                exclusive ? "Two forms" : "Cliques",
                baits > 6 ? "all" : baits,
                found,
                withArms,
                recovered.applyAsLong(forms),
                recovered.applyAsLong(listed));
        return exclusive ? recovered.applyAsLong(forms) : withArms;
    }

    /** Whether each planted form has a set with most of its arm, and less of the other arm than half. */
    private static boolean hasBoth(Overlaps sets, List<List<String>> parts, Network network) {
        ToDoubleBiFunction<Overlaps.Overlap, Integer> share =
                (set, part) -> Arrays.stream(numbered(parts.get(part).stream(), network))
                                .filter(protein -> Arrays.binarySearch(sets.get(set.index()), protein) >= 0)
                                .count()
                        / (double) parts.get(part).size();
        return IntStream.of(1, 2)
                .allMatch(arm -> sets.with(numbered(form(parts, arm), network)).stream()
                        .anyMatch(set -> set.affinity() >= 0.5
                                && share.applyAsDouble(set, arm) > 0.5
                                && share.applyAsDouble(set, 3 - arm) < 0.5));
    }

    private static List<String> names(String part, int count) {
        return IntStream.range(0, count).mapToObj(i -> part + "_" + i).toList();
    }

    private static Stream<String> form(List<List<String>> parts, int arm) {
        return Stream.concat(parts.get(0).stream(), parts.get(arm).stream());
    }

    private static int[] numbered(Stream<String> names, Network network) {
        return names.mapToInt(network.names()::find)
                .filter(protein -> protein >= 0)
                .toArray();
    }
}
