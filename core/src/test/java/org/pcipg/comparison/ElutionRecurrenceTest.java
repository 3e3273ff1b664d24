package org.pcipg.comparison;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.pcipg.comparison.Comparison.Change;
import org.pcipg.internal.calling.profiles.ProfileNetwork;
import org.pcipg.io.Source;
import org.pcipg.network.Network;

class ElutionRecurrenceTest {
    private static final int PROTEINS = 2500;
    private static final int FRACTIONS = 30;
    private static final int SIZE = 8;
    private static final int ABSENT = -1;

    /** Every eight proteins share a peak, and the first ten such sets are listed. A protein's peak may be moved. */
    private static Condition side(String name, double glitches, IntUnaryOperator moved) {
        Network.Builder builder = Network.builder().from(new Source(ProfileNetwork.ROLE, name, ""));
        IntStream.range(1, PROTEINS).forEach(i -> builder.add("P0", "P" + i));
        Network network = builder.build();
        Random random = new Random(name.hashCode());
        List<float[]> amounts = network.names().list().stream()
                .map(protein -> Integer.parseInt(protein.substring(1)))
                .map(i -> moved.applyAsInt(i) == ABSENT
                        ? new float[0]
                        : trace(
                                random.nextDouble() < glitches
                                        ? random.nextInt(FRACTIONS)
                                        : (7 * (i / SIZE) + moved.applyAsInt(i)) % FRACTIONS,
                                random))
                .toList();
        return new Condition(name, network, ComparerTest.complexes().subList(0, 10), List.of(amounts));
    }

    private static float[] trace(int peak, Random random) {
        float[] trace = new float[FRACTIONS];
        for (int f = 0; f < FRACTIONS; f++) {
            trace[f] = (float) Math.exp(-(f - peak) * (f - peak) / 4.0 + 0.2 * random.nextGaussian());
        }
        return trace;
    }

    private static Comparison compare(Condition first, Condition second) {
        return new Comparer().threads(1).compare(List.of(first, second));
    }

    @Test
    void lostRewiredSharedAndNotMeasuredAreToldApart() {
        Comparison comparison = compare(side("a", 0, i -> 0), side("b", 0, i -> switch (i / SIZE) {
            case 0 -> 4 * i; // every member goes its own way
            case 1, 4, 5 -> i % SIZE == 1 ? 12 : 0; // one leaves
            case 2 -> ABSENT;
            case 3 -> 9; // all move together
            default -> 0;
        }));
        assertThat(IntStream.range(0, 4)
                        .mapToObj(c -> ComparerTest.row(comparison, "C" + c).change()))
                .containsExactly(Change.LOST, Change.REWIRED, Change.NOT_MEASURED, Change.SHARED);
        assertThat(ComparerTest.row(comparison, "C1").lost()).containsExactly("P9");
    }

    @Test
    void glitchesThatStrikeAnyProteinAreNoChange() {
        Comparison comparison = compare(side("a", 0.05, i -> 0), side("b", 0.05, i -> 0));
        assertThat(comparison.changes())
                .anyMatch(row -> !row.perhapsLost().isEmpty())
                .noneMatch(row -> row.change().differs());
    }

    @Test
    void profilesAreNotComparedWithANetwork() {
        Condition network =
                Condition.of("pairs", Network.builder().add("P0", "P1").build());
        assertThatThrownBy(() -> compare(side("a", 0, i -> 0), network))
                .hasMessageContaining("pairs has no elution profiles");
    }
}
