package org.pcipg.comparison;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pcipg.comparison.Comparison.Change;
import org.pcipg.comparison.Comparison.ComplexChange;
import org.pcipg.comparison.Condition.Listed;
import org.pcipg.comparison.Measurements.Finding;
import org.pcipg.comparison.Measurements.Pairs;
import org.pcipg.comparison.Measurements.Surprise;
import org.pcipg.comparison.Measurements.Travel;
import org.pcipg.comparison.Recurrence.Batch;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Network;
import org.pcipg.network.pairs.Pulldown;

class PairChangesTest {
    private static final int SIZE = 8;
    private static final int COMPLEXES = 40;

    /** A row's score, by its bait and prey; 0 leaves it out. */
    private interface Scores extends ToDoubleBiFunction<Integer, Integer> {}

    static Listed listed(String id, int from, int to) {
        return new Listed(
                id, "", IntStream.range(from, to).mapToObj(i -> "P" + i).toList(), "");
    }

    static List<Listed> complexes(int count) {
        return IntStream.range(0, count)
                .mapToObj(c -> listed("C" + c, SIZE * c, SIZE * c + SIZE))
                .toList();
    }

    /** Every protein is a bait, with one prey of its own. Only some of the rows are seen. */
    private static Condition side(String name, double depth, Scores scores) {
        Random thinning = new Random(name.hashCode());
        Network.Builder network = Network.builder();
        for (int bait = 0; bait < SIZE * COMPLEXES; bait++) {
            network.addPulldown("P" + bait, "own" + bait, 0.9);
            for (int prey = 0; prey < SIZE * COMPLEXES; prey++) {
                if (thinning.nextDouble() < depth && scores.applyAsDouble(bait, prey) > 0) {
                    network.addPulldown("P" + bait, "P" + prey, scores.applyAsDouble(bait, prey));
                }
            }
        }
        return new Condition(name, network.build(), complexes(COMPLEXES), List.of());
    }

    private static double usual(int bait, int prey) {
        return bait / SIZE == prey / SIZE ? 0.99 : 0;
    }

    private static Condition wild() {
        return side("wild", 1, PairChangesTest::usual);
    }

    private static Condition with(Condition side, boolean directed, List<Listed> complexes) {
        return new Condition(
                side.name(), directed ? side.network() : side.network().withoutDirection(), complexes, List.of());
    }

    static Comparison compare(Condition... sides) {
        return new Comparer().threads(1).compare(List.of(sides));
    }

    static ComplexChange row(Comparison comparison, String id) {
        return comparison.changes().stream()
                .filter(row -> row.complex().equals(id))
                .findFirst()
                .orElseThrow();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aSubunitThatLeftTheCellIsLost(boolean directed) {
        Condition wild = with(wild(), directed, complexes(COMPLEXES));
        Condition knockOut = with(
                side("ko", 1, (bait, prey) -> bait == 0 || prey == 0 ? 0 : usual(bait, prey)),
                directed,
                complexes(COMPLEXES));
        Comparison comparison = compare(wild, knockOut);
        assertThat(row(comparison, "C0").change()).isEqualTo(Change.REWIRED);
        assertThat(row(comparison, "C0").lost()).containsExactly("P0");
        assertThat(comparison.changes(Change.SHARED)).hasSize(COMPLEXES - 1);
        assertThat(comparison.summary()).contains("1 rewired, 0 unclear, 39 shared", "\n  C0: rewired; lost P0\n");
        assertThat(row(compare(knockOut, wild), "C0").gained()).containsExactly("P0");
        assertThat(new Comparer().threads(3).compare(List.of(wild, knockOut))).isEqualTo(comparison);
    }

    @Test
    void aComplexThatFadesIsLessAndOneThatFallsApartIsLost() {
        Condition mutant =
                side("mutant", 1, (bait, prey) -> usual(bait, prey) * (bait < SIZE ? 0.3 : bait < 2 * SIZE ? 0 : 1));
        assertThat(compare(wild(), mutant).changes().subList(0, 3))
                .extracting(row -> row.complex() + " " + row.change())
                .containsExactlyInAnyOrder("C0 LESS", "C1 LOST", "C2 SHARED");
        assertThat(compare(mutant, wild()).changes().subList(0, 2))
                .extracting(ComplexChange::change)
                .containsExactlyInAnyOrder(Change.MORE, Change.GAINED);
    }

    @Test
    void anotherUnitOfScoresIsNoChange() {
        assertThat(compare(wild(), side("small", 1, (bait, prey) -> usual(bait, prey) / 10))
                        .changes(Change.SHARED))
                .hasSize(COMPLEXES);
    }

    @Test
    void splitsAndFusionsAreNamedWithTheirParts() {
        Condition joined =
                side("joined", 1, (bait, prey) -> Math.max(bait, prey) < 2 * SIZE ? 0.99 : usual(bait, prey));
        List<Listed> list = new ArrayList<>(complexes(COMPLEXES).subList(2, COMPLEXES));
        list.add(listed("both", 0, 2 * SIZE));
        Comparison split = compare(with(joined, true, list), wild());
        assertThat(split.changes(Change.REWIRED))
                .extracting(row -> row.complex() + " " + row.event())
                .containsExactly("joined both, wild C0 split", "wild C1 split");
        assertThat(split.changes().get(0).parts().split(" \\| "))
                .extracting(part -> Set.of(part.split(" ")))
                .containsExactlyInAnyOrder(
                        Set.copyOf(complexes(2).get(0).members()),
                        Set.copyOf(complexes(2).get(1).members()));

        // Neither list has the fused complex.
        Comparison fused = compare(wild(), joined);
        assertThat(fused.changes(Change.REWIRED))
                .extracting(row -> row.complex() + " " + row.event())
                .containsExactlyInAnyOrder("wild C0 + C1 fused", "C0 fused", "C1 fused");
        assertThat(fused.changes(Change.SHARED)).hasSize(COMPLEXES - 2);
    }

    @Test
    void baitsThatWereNotUsedAgainProveNothing() {
        Network.Builder fewer = Network.builder();
        Pulldown.of(wild().network()).stream()
                .filter(each -> !complexes(1).get(0).members().contains(each.bait()))
                .forEach(each -> each.scores().forEach((prey, score) -> fewer.addPulldown(each.bait(), prey, score)));
        Comparison comparison = compare(wild(), new Condition("fewer", fewer.build(), complexes(COMPLEXES), List.of()));
        assertThat(row(comparison, "C0").change()).isEqualTo(Change.NOT_MEASURED);
        assertThat(comparison.proteins()).noneMatch(row -> row.change().differs());
    }

    @Test
    void depthIsNoChange() {
        long changed = IntStream.range(0, 60)
                .mapToObj(i -> compare(
                        side("deep" + i, 0.9, PairChangesTest::usual),
                        side("shallow" + i, 0.3 + 0.03 * (i % 20), PairChangesTest::usual)))
                .filter(comparison -> comparison.changes().stream()
                        .anyMatch(row -> row.change().differs()))
                .count();
        assertThat(changed / 60.0).isLessThanOrEqualTo(Comparer.DEFAULT_FDR);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void moreLostEvidenceNeverGivesAWeakerCall(int seed) {
        boolean directed = seed % 2 == 0;
        double last = 1;
        for (int baits : List.of(2, 3, 5, 8, 13, 29)) {
            Scores seen = (bait, prey) -> prey == 0 ? (bait <= baits ? 0.99 : 0) : bait == 0 ? 0 : usual(bait, prey);
            Condition before = side("before" + seed, 1, seen);
            Condition after = side("after" + seed, 0.9, (bait, prey) -> prey == 0 ? 0 : seen.applyAsDouble(bait, prey));
            double q = row(
                            compare(
                                    with(before, directed, complexes(COMPLEXES)),
                                    with(after, directed, complexes(COMPLEXES))),
                            "C0")
                    .subunits()
                    .get(0)
                    .qValue();
            assertThat(q).as("%d baits", baits).isLessThanOrEqualTo(last);
            last = q;
        }
        assertThat(last).isLessThan(1e-4);
    }

    @Test
    void aBaitIsJudgedByItsOwnRows() {
        Network.Builder table = Network.builder();
        for (String condition : List.of("WT", "ER")) {
            for (String prey : List.of("A", "B", "C")) {
                table.addPulldown("OTHER", prey, 1).condition(condition).addPulldown("OTHER", prey, 1);
                if (condition.equals("WT") || prey.equals("A")) {
                    table.addPulldown("BAIT", prey, 1).condition(condition).addPulldown("BAIT", prey, 1);
                }
            }
            table.addPulldown("BAIT", "OTHER", 1).condition(condition).addPulldown("BAIT", "OTHER", 1);
        }
        Comparison comparison =
                new Comparer().compare(Condition.of("", table.build()).split());
        assertThat(row(comparison, "OTHER and its preys").change()).isEqualTo(Change.SHARED);
        assertThat(comparison.summary())
                .startsWith("From WT to ER")
                .contains("BAIT and its preys: unclear; perhaps lost B C\n");
    }

    @Test
    void matchingComplexesOfTwoListsBecomeOneRow() {
        Condition first = with(wild(), true, List.of(listed("C1", 0, 3)));
        Condition second = with(
                side("b", 1, PairChangesTest::usual),
                true,
                List.of(listed("C1", 8, 11), new Listed("C2", "ring", List.of("p1", "P2", "P3"), "")));
        assertThat(compare(first, second).changes())
                .extracting(row -> row.complex() + "|" + row.knownAs() + "|" + row.members())
                .containsExactly("wild C1, b C2|ring|[P0, P1, P2, P3]", "b C1||[P10, P8, P9]");
    }

    @Test
    void givenComplexesCountOnceAndOnlyIfMostMembersWereSeen() {
        ComplexList given = ComplexList.of(
                "given", List.of(Set.of("P0", "P1", "P5", "UNSEEN"), Set.of("P0", "P1", "P5"), Set.of("P5", "X", "Y")));
        assertThat(new Comparer()
                        .complexes(given)
                        .compare(List.of(wild(), side("b", 1, PairChangesTest::usual)))
                        .changes())
                .extracting(ComplexChange::complex)
                .containsExactly("complex 2 (P0, P1, P5)");
    }

    @Test
    void fewNamesInCommonGetAWarningAndNoneARefusal() {
        Network renamed = wild().network().renamed(name -> name.matches("P\\d\\d?") ? name : "x" + name);
        assertThat(compare(wild(), Condition.of("b", renamed)).warnings())
                .singleElement()
                .asString()
                .startsWith("b shares only 100 of its 640 names with wild");
        assertThatThrownBy(() -> compare(
                        wild(),
                        Condition.of("b", Network.builder().add("X", "Y").build())))
                .hasMessageContaining("almost none of its names");
        assertThatThrownBy(() -> compare(wild())).hasMessageContaining("needs two");
    }

    @Test
    void theTailIsThatOfBetaBinomials() {
        // With a flat prior every count of a batch is as likely: 1/3 each, and 1/2 each.
        assertThat(Recurrence.upTo(List.of(new Batch(2, 0.5, 2), new Batch(1, 0.5, 2)), 3))
                .containsExactly(new double[] {1 / 6.0, 3 / 6.0, 5 / 6.0, 1}, within(1e-12));
    }

    @Test
    void aTestCostsOnlyWhatItCouldReach() {
        Surprise sure = new Surprise(Change.LOST, 0.001, List.of(0.001, 0.02));
        List<Finding> findings = Stream.of(
                        List.of(sure, sure),
                        List.of(new Surprise(Change.LOST, 1, List.of(0.25))),
                        List.of(new Surprise(Change.LOST, 0.5, List.of())))
                .map(tests -> new Finding(tests, Change.UNCLEAR, true, Pairs.NONE, Travel.NONE))
                .toList();
        Discoveries rates = new Discoveries(findings, Finding::tests, 0.1);
        // Three tests could reach 0.001, and one complex did.
        assertThat(rates.call(findings.get(0)).q()).isCloseTo(0.003, within(1e-12));
        assertThat(rates.call(findings.get(2)).q()).isCloseTo((0.04 + 0.25 + 0.5) / 2, within(1e-12));
    }
}
