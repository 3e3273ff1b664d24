package org.pcipg.comparison;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.pcipg.comparison.PairChangesTest.compare;
import static org.pcipg.comparison.PairChangesTest.row;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pcipg.calling.profiles.ProfileNetwork;
import org.pcipg.comparison.Comparison.Change;
import org.pcipg.comparison.Comparison.ComplexChange;
import org.pcipg.comparison.Comparison.ProteinChange;
import org.pcipg.io.Source;
import org.pcipg.io.files.Tsv;
import org.pcipg.network.Network;

class ProfileChangesTest {
    private static final int PROTEINS = 800;
    private static final int FRACTIONS = 50;
    private static final int SIZE = 8;

    /** The shares of a protein's usual amount in its usual peak, and in one twelve fractions later. */
    private record Fate(double stays, double moves) {}

    private static Fate same(int protein) {
        return new Fate(1, 0);
    }

    private static Fate mutant(int protein) {
        return switch (protein / SIZE) {
            case 0 -> new Fate(0.1, 0);
            case 1 -> new Fate(0.4, 0.6);
            case 2 -> new Fate(protein % SIZE < 3 ? 0.05 : 1, 0);
            case 3 -> new Fate(10, 0);
            case 4 -> protein % SIZE == 0 ? new Fate(0, 1) : same(protein);
            default -> same(protein);
        };
    }

    /** Every eight proteins share a peak. Each run has its own loading, and elutes late by some fractions. */
    private static Condition side(String name, int runs, int late, Function<Integer, Fate> fates) {
        Network.Builder builder = Network.builder().from(new Source(ProfileNetwork.ROLE, name, ""));
        IntStream.range(1, PROTEINS).forEach(i -> builder.add("P0", "P" + i));
        Network network = builder.build();
        Random random = new Random(name.hashCode());
        List<List<float[]>> profiles = new ArrayList<>();
        for (int run = 0; run < runs; run++) {
            double loading = Math.exp(random.nextGaussian());
            profiles.add(network.names().list().stream()
                    .map(protein -> Integer.parseInt(protein.substring(1)))
                    .map(i -> trace(
                            4 + late + 7 * (i / SIZE) % 27,
                            fates.apply(i),
                            loading * (1 << i / SIZE * 5 % 7) * (i < 40 ? 4 : 1),
                            random))
                    .toList());
        }
        return new Condition(name, network, PairChangesTest.complexes(20), profiles);
    }

    private static float[] trace(int peak, Fate fate, double amount, Random random) {
        double scale = 1000 * amount * Math.exp(0.1 * random.nextGaussian());
        float[] trace = new float[FRACTIONS];
        for (int f = 0; f < FRACTIONS; f++) {
            double shape = fate.stays * Math.exp(-Math.pow(f - peak, 2) / 4)
                    + fate.moves * Math.exp(-Math.pow(f - peak - 12, 2) / 4);
            trace[f] = (float) (scale * shape * Math.exp(0.15 * random.nextGaussian()));
        }
        return trace;
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void eachKindOfChangeIsNamedThroughDriftAndUnequalLoading(int runs) {
        Comparison comparison =
                compare(side("a", runs, 0, ProfileChangesTest::same), side("b", runs, 3, ProfileChangesTest::mutant));
        assertThat(IntStream.range(0, 5).mapToObj(c -> row(comparison, "C" + c).change()))
                .containsExactly(
                        Change.LESS,
                        Change.MOVED,
                        Change.REWIRED,
                        Change.MORE,
                        runs == 1 ? Change.UNCLEAR : Change.REWIRED);
        assertThat(row(comparison, "C2").lost()).containsExactly("P16", "P17", "P18");
        assertThat(row(comparison, "C4").lost()).containsExactly("P32");
        assertThat(comparison.changes(Change.SHARED)).hasSize(15);
        assertThat(comparison.summary().contains("no replicates")).isEqualTo(runs == 1);

        List<ProteinChange> changed = comparison.proteins().stream()
                .filter(row -> row.change().differs())
                .toList();
        assertThat(changed).hasSize(28).isEqualTo(comparison.proteins().subList(0, 28));
        assertThat(changed)
                .filteredOn(row -> row.protein().equals("P8"))
                .singleElement()
                .satisfies(row -> {
                    assertThat(row.moved()).isCloseTo(0.6, within(0.1));
                    assertThat(row.shift()).isCloseTo(0.6 * 12, within(1.0));
                    assertThat(row.log2Ratio()).isCloseTo(0, within(0.5));
                });
        assertThat(changed)
                .filteredOn(row -> row.protein().equals("P24"))
                .singleElement()
                .satisfies(row -> assertThat(row.log2Ratio()).isCloseTo(Math.log(10) / Math.log(2), within(0.5)));
    }

    @Test
    void mixedLabelsGiveNoChange() {
        Condition a = side("a", 2, 0, ProfileChangesTest::same);
        Condition b = side("b", 2, 0, ProfileChangesTest::mutant);
        Comparison comparison = compare(
                a.withProfiles(List.of(a.profiles().get(0), b.profiles().get(0))),
                b.withProfiles(List.of(a.profiles().get(1), b.profiles().get(1))));
        assertThat(comparison.proteins()).noneMatch(row -> row.change().differs());
        assertThat(comparison.changes()).noneMatch(row -> row.change().differs());
    }

    @Test
    void aComplexThatIsGoneIsLessAndHasNoMove() {
        Comparison comparison = compare(
                side("a", 2, 0, ProfileChangesTest::same), side("b", 2, 0, i -> new Fate(i / SIZE == 1 ? 0 : 1, 0)));
        assertThat(comparison.changes(Change.LESS))
                .extracting(ComplexChange::complex)
                .containsExactly("C1");
        assertThat(Tsv.of(ProteinChange.class, comparison.proteins().stream()).toString())
                .startsWith("protein\tgene\tcondition\tchange\tmoved\tshift\tlog2_ratio\tq_value\nP")
                .contains("\nP8\t\tb\tless\t\t\t-");
    }

    @Test
    void profilesAreNotComparedWithANetwork() {
        Condition network =
                Condition.of("pairs", Network.builder().add("P0", "P1").build());
        assertThatThrownBy(() -> compare(side("a", 1, 0, ProfileChangesTest::same), network))
                .hasMessageContaining("pairs has no elution profiles");
    }
}
