package org.pcipg.baits;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pcipg.Samples;
import org.pcipg.baits.BaitComplexes.BaitComplex;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Network;

class BaitSearchTest {
    /** Complex 1 has P0 to P4, and so on to ring 100; then come the extra ones. */
    private static ComplexList reference(String... extra) {
        List<Set<String>> sets = new ArrayList<>();
        for (int c = 0; c < 100; c++) {
            sets.add(Set.copyOf(proteins(5 * c, 5 * c + 5)));
        }
        Stream.of(extra).forEach(line -> sets.add(Set.of(line.split(" "))));
        List<String> titles =
                IntStream.rangeClosed(1, sets.size()).mapToObj(c -> "ring " + c).toList();
        return new ComplexList("reference", titles, sets, List.of());
    }

    private static List<String> proteins(int from, int to) {
        return IntStream.range(from, to).mapToObj(i -> "P" + i).toList();
    }

    private static Network.Builder pulldown(String bait, String... preys) {
        Network.Builder table = Network.builder();
        Stream.of(preys).forEach(prey -> table.addPulldown(bait, prey, 1));
        return table;
    }

    @Test
    void oneBaitGivesItsComplexWithWhatIsMissingAndUnexplained() {
        Network table =
                pulldown("P0", "P1", "P2", "STRAY").addPulldown("P0", "P3", 0.5).build();
        BaitComplexes found = new BaitSearch().search(table, reference());
        BaitComplex row = found.complexes().get(0);
        // Two preys of 499, both among four subunits. The bait's one complex has half of the budget.
        double p = 4.0 / 499 * 3 / 498;
        assertThat(row.pValue()).isCloseTo(p, within(1e-12));
        assertThat(row.qValue()).isCloseTo(2 * p, within(1e-12));
        assertThat(found.table().lines().skip(1))
                .containsExactly(
                        "P0\t\tring 1\t2\t4\tyes\t0.0000483\t0.0000966\tP1 P2\tP3\tP4\t\t\t\t\t",
                        "P0\t\tno complex\t1\t3\tno\t\t\tSTRAY\t\t\t\t\t\t\t");
        assertThat(new BaitSearch()
                        .minScore(0.5)
                        .search(table, reference())
                        .complexes()
                        .get(0)
                        .found())
                .isEqualTo(3);
    }

    @Test
    void theCommonestPreysStillLeadToABetterComplexAndToNearCopies() {
        // The rare prey P10 is met first, with a poor complex. The two best have only proteins of many complexes.
        String[] extra = {"H1 H2 H3", "H1 H2", "H1 H2 H3 P20 P21 P22 P23 P24 P25 P26 P27 P28 P29", "H3 P10 P30 P31"};
        Network table = pulldown("BAIT", "H1", "H2", "H3", "P10").build();
        assertThat(new BaitSearch().search(table, reference(extra)).complexes())
                .singleElement()
                .satisfies(row -> {
                    assertThat(row.complex()).isEqualTo("ring 101");
                    assertThat(row.nearCopies()).isEqualTo("ring 102");
                    assertThat(row.pValue()).isCloseTo(4.0 / 503 * 3 / 502 * 2 / 501, within(1e-15));
                });
    }

    @Test
    void aPreyKeepsItsOwnScoreWhateverTheReciprocalPulldownGave() {
        Network table = pulldown("P0", "P1", "P2")
                .addPulldown("P0", "P3", 0.5)
                .addPulldown("P3", "P0", 0.9)
                .build();
        for (Network same : List.of(table, table.renamed(name -> name.toLowerCase(Locale.ROOT)))) {
            BaitComplexes found = new BaitSearch().search(same, reference());
            assertThat(found.baits()).extracting(BaitComplexes.Bait::preys).containsExactly(2, 1);
            assertThat(found.complexes().get(0).weak()).hasSize(1);
        }
    }

    @Test
    void aNearCopyIsNamedAndSharedSubunitsCountOnce() {
        ComplexList reference = reference("P0 P1 P2 P3 P4 X", "P1 P2 Y1 Y2 Y3", "P1 P2 Z1 Z2 Z3");
        Network table = pulldown("P0", "P1", "P2", "P3", "P4", "Z1", "Z2", "Z3").build();
        List<BaitComplex> rows = new BaitSearch().search(table, reference).complexes();
        assertThat(rows).extracting(BaitComplex::complex).containsExactlyInAnyOrder("ring 1", "ring 103");
        assertThat(rows).extracting(BaitComplex::nearCopies).containsExactlyInAnyOrder("ring 101", "");
    }

    @Test
    void onePreyShowsOnlyADimerThatHasTheBait() {
        ComplexList reference = reference("A B", "C D");
        assertThat(new BaitSearch()
                        .search(pulldown("A", "B", "C").build(), reference)
                        .complexes())
                .extracting(BaitComplex::complex)
                .containsExactly("ring 101");
    }

    @Test
    void eachConditionOfABaitStandsAlone() {
        Network.Builder table = pulldown("P0", "P1", "P2", "P3", "P99");
        proteins(1, 4).forEach(prey -> table.condition("WT").addPulldown("P0", prey, 1));
        table.condition("mutant").addPulldown("P0", "P99", 1);
        assertThat(new BaitSearch().search(table.build(), reference()).baits())
                .extracting(bait -> bait.condition() + " " + bait.complexes().size())
                .containsExactly("WT 1", "mutant 0");
    }

    @Test
    void aStatedBackgroundReplacesTheReferencesProteins() {
        Network table = pulldown("P0", "P1", "P2").build();
        BaitComplex row = new BaitSearch()
                .background(proteins(0, 101))
                .search(table, reference())
                .complexes()
                .get(0);
        assertThat(row.pValue()).isCloseTo(4.0 / 100 * 3 / 99, within(1e-12));
        assertThatThrownBy(
                        () -> new BaitSearch().background(List.of("Q1", "Q2")).search(table, reference()))
                .hasMessageContaining("the background");
    }

    @Test
    void aTableGivesItsPreysAsTheBackgroundAndNotItsRepeatedBait(@TempDir Path folder) {
        Path file = Samples.write(folder, "seen.tsv", "P0\t" + String.join("\nP0\t", proteins(0, 101)));
        BaitComplexes found = new BaitSearch()
                .background(file)
                .search(pulldown("P0", "P1", "P2").build(), reference());
        assertThat(found.complexes().get(0).pValue()).isCloseTo(4.0 / 100 * 3 / 99, within(1e-12));
    }

    @Test
    void randomPreysSeldomGiveAnything() {
        Random random = new Random(1);
        ComplexList reference = reference("P0 P1 P2 P3 P5", "P0 P9");
        int tables = 0;
        for (int i = 0; i < 200; i++) {
            Network.Builder table = Network.builder();
            proteins(0, 3)
                    .forEach(bait -> random.ints(40, 0, 500).forEach(prey -> table.addPulldown(bait, "P" + prey, 1)));
            tables += new BaitSearch()
                            .threads(1)
                            .search(table.build(), reference)
                            .complexes()
                            .isEmpty()
                    ? 0
                    : 1;
        }
        assertThat(tables).isLessThanOrEqualTo(10);
    }

    @Test
    void aNetworkWithoutBaitsIsRefused() {
        assertThatThrownBy(() -> new BaitSearch()
                        .search(Network.builder().add("P0", "P1").build(), reference()))
                .hasMessageContaining("which proteins were the baits");
    }
}
