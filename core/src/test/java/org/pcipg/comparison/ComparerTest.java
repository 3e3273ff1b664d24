package org.pcipg.comparison;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.pcipg.comparison.Comparison.Change;
import org.pcipg.comparison.Comparison.ComplexChange;
import org.pcipg.comparison.Measurements.Surprise;
import org.pcipg.comparison.Trials.Trial;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Network;

class ComparerTest {
    private static final int SIZE = 8;
    private static final int COMPLEXES = 60;

    static List<Condition.Listed> complexes() {
        return IntStream.range(0, COMPLEXES)
                .mapToObj(c -> new Condition.Listed(
                        "C" + c,
                        "",
                        IntStream.range(SIZE * c, SIZE * c + SIZE)
                                .mapToObj(i -> "P" + i)
                                .toList()))
                .toList();
    }

    /** In each complex the first three members are baits, and bring down the others. Every protein has stray pairs. */
    private static Condition side(String name, double depth, BiPredicate<Integer, Integer> keeps) {
        Random strays = new Random(0);
        Random thinning = new Random(name.hashCode());
        Network.Builder network = Network.builder();
        for (int bait = 0; bait < SIZE * COMPLEXES; bait++) {
            for (int prey = 0; prey < SIZE * COMPLEXES && bait % SIZE < 3; prey++) {
                boolean real = bait / SIZE == prey / SIZE ? bait < prey : strays.nextDouble() < 0.03;
                if (real && thinning.nextDouble() < depth && keeps.test(bait, prey)) {
                    network.addPulldown("P" + bait, "P" + prey, 1);
                }
            }
        }
        return Condition.of(name, network.build()).withComplexes(complexes());
    }

    private static Condition side(String name, double depth) {
        return side(name, depth, (bait, prey) -> true);
    }

    private static Condition undirected(Condition side) {
        return side.withNetwork(side.network().withoutDirection());
    }

    private static Comparison compare(Condition... sides) {
        return new Comparer().threads(1).compare(List.of(sides));
    }

    static ComplexChange row(Comparison comparison, String id) {
        return comparison.changes().stream()
                .filter(row -> row.complex().equals(id))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void lostRewiredSharedAndNotMeasuredAreToldApart() {
        Condition wild = side("wild", 0.98);
        Condition mutant = side(
                "mutant",
                0.98,
                (bait, prey) -> !(bait / SIZE == 0 && prey / SIZE == 0) // C0 falls apart
                        && !(bait / SIZE == 1 && prey / SIZE == 1 && (bait == 9 || prey == 9)) // P9 leaves C1
                        && bait / SIZE != 2); // C2's baits are not used
        Comparison forward = compare(wild, mutant);
        assertThat(IntStream.range(0, 4).mapToObj(c -> row(forward, "C" + c).change()))
                .containsExactly(Change.LOST, Change.REWIRED, Change.NOT_MEASURED, Change.SHARED);
        assertThat(row(forward, "C1").lost()).containsExactly("P9");
        assertThat(forward.changes(Change.SHARED)).hasSize(COMPLEXES - 3);

        Comparison backward = compare(mutant, wild);
        assertThat(row(backward, "C0").change()).isEqualTo(Change.GAINED);
        assertThat(row(backward, "C1").gained()).containsExactly("P9");
        assertThat(new Comparer().threads(3).compare(List.of(wild, mutant))).isEqualTo(forward);
    }

    @Test
    void depthIsNoChange() {
        long changed = IntStream.range(0, 20)
                .mapToObj(i -> compare(side("deep" + i, 0.9), side("shallow" + i, 0.3 + 0.03 * i)))
                .filter(comparison -> comparison.changes().stream()
                        .anyMatch(row -> row.change().differs()))
                .count();
        assertThat(changed).isLessThanOrEqualTo(2);
    }

    @Test
    void missingBaitsAreNoChangeEvenWhereNoBaitIsNamed() {
        Comparison comparison = compare(
                undirected(side("all", 0.95)),
                undirected(side("some", 0.95, (bait, prey) -> bait / SIZE != 2 && bait % 5 != 0)));
        assertThat(comparison.changes()).noneMatch(row -> row.change().differs());
        assertThat(row(comparison, "C2").change()).isIn(Change.NOT_MEASURED, Change.UNCLEAR);
    }

    @Test
    void aSubunitWithNoPairLeftIsLostOnlyWhereProteinsHardlyEverGoMissing() {
        Condition wild = undirected(side("wild", 1, (bait, prey) -> prey != 13 || bait / SIZE == 1));
        Condition steady = undirected(side("steady", 1, (bait, prey) -> prey != 13));
        Condition patchy = undirected(side("patchy", 1, (bait, prey) -> prey % 16 != 13));
        assertThat(row(compare(wild, steady), "C1").lost()).containsExactly("P13");
        assertThat(row(compare(wild, patchy), "C1").notMeasured()).containsExactly("P13");
    }

    @Test
    void matchingComplexesOfTwoListsBecomeOneRow() {
        Condition first =
                side("a", 1).withComplexes(List.of(new Condition.Listed("C1", "", List.of("P0", "P1", "P2"))));
        Condition second = side("b", 1)
                .withComplexes(List.of(
                        new Condition.Listed("C1", "", List.of("P8", "P9", "P10")),
                        new Condition.Listed("C2", "ring", List.of("p1", "P2", "P3"))));
        assertThat(compare(first, second).changes())
                .extracting(row -> row.complex() + "|" + row.knownAs() + "|" + row.members())
                .containsExactly("a C1, b C2|ring|[P0, P1, P2, P3]", "b C1||[P10, P8, P9]");
    }

    @Test
    void givenComplexesCountOnceAndOnlyWhereAConditionShowsThem() {
        ComplexList given = ComplexList.of(
                "given",
                List.of(Set.of("P0", "P1", "P5", "UNSEEN"), Set.of("P0", "P1", "P5"), Set.of("P5", "P13", "P21")));
        assertThat(new Comparer()
                        .complexes(given)
                        .compare(List.of(side("a", 1), side("b", 1)))
                        .changes())
                .extracting(ComplexChange::complex)
                .containsExactly("complex 2 (P0, P1, P5)");
    }

    @Test
    void aBaitWithItsPreysStandsInAndOnePulldownProvesNoLoss() {
        Network.Builder table = Network.builder();
        for (String prey : List.of("A", "B", "C", "D")) {
            table.addPulldown("BAIT", prey, 1).condition("WT").addPulldown("BAIT", prey, 1);
        }
        table.condition("ER").addPulldown("BAIT", "A", 1);
        ComplexChange row = new Comparer()
                .compare(Condition.of("", table.build()).split())
                .changes()
                .get(0);
        assertThat(List.of(row.complex(), row.baseline(), row.condition()))
                .containsExactly("BAIT and its preys", "WT", "ER");
        assertThat(row.change()).isEqualTo(Change.UNCLEAR);
        assertThat(row.perhapsLost()).contains("B", "C", "D");
    }

    @Test
    void oneConditionOrNamesOfAnotherKindAreRefused() {
        assertThatThrownBy(() -> compare(side("a", 1))).hasMessageContaining("needs two");
        assertThatThrownBy(() -> compare(
                        side("a", 1),
                        Condition.of("b", Network.builder().add("X", "Y").build())))
                .hasMessageContaining("almost none of its names");
    }

    @Test
    void aHiddenEndTakesAllItsPairsAtOnce() {
        List<Trial> star = IntStream.rangeClosed(1, 4)
                .mapToObj(end -> new Trial(0, end, Trials.Place.OUTSIDE, 0, false))
                .toList();
        assertThat(new PairCount(star, pair -> 0.5, end -> end == 0 ? 0.2 : 0).upTo(1))
                .containsExactly(new double[] {0.2 + 0.8 / 16, 0.2 + 0.8 * 5 / 16}, within(1e-12));
    }

    @Test
    void aTestCostsOnlyWhatItCouldReach() {
        Surprise sure = new Surprise(0.001, List.of(0.001, 0.02));
        Surprise coarse = new Surprise(1, List.of(0.25));
        Discoveries rates =
                new Discoveries(List.of(List.of(sure, sure), List.of(coarse), List.of(Surprise.continuous(0.5))));
        // Three tests could reach 0.001, and one complex did.
        assertThat(rates.qValue(sure)).isCloseTo(0.003, within(1e-12));
        assertThat(rates.qValue(Surprise.continuous(0.5))).isCloseTo((0.04 + 0.25 + 0.5) / 2, within(1e-12));
    }
}
