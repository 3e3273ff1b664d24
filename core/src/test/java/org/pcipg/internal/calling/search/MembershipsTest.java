package org.pcipg.internal.calling.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.pcipg.internal.base.parallel.Workers;
import org.pcipg.internal.calling.evidence.Features;
import org.pcipg.internal.calling.evidence.Interactions;
import org.pcipg.internal.calling.evidence.WeightedGraph;
import org.pcipg.network.Network;

class MembershipsTest {
    private static final Workers WORKERS = new Workers(1);

    /** Joins all pairs within each word, whose letters are proteins. */
    private static WeightedGraph cliques(String words) {
        Network.Builder builder = Network.builder();
        for (String word : words.split(" ", -1)) {
            word.chars()
                    .forEach(u -> word.chars().forEach(v -> builder.add(Character.toString(u), Character.toString(v))));
        }
        return Interactions.of(builder.build()).measured();
    }

    /** ABC has three edges inside and one that leaves it, beside 0.5 of slack for each member. */
    @Test
    void aSetByHand() {
        Features features = SetFeatures.of(cliques("ABC CD"), List.of(new int[] {0, 1, 2}), new Workers(1));
        assertThat(features.columns().values().stream()
                        .mapToDouble(column -> column[0])
                        .toArray())
                .containsExactly(new double[] {Math.log(3 / 5.5), 0, Math.log(3), 1}, within(1e-5));
    }

    /** F is in both cliques and in neither seed. Z touches two of the first, as it does two of every other group. */
    @Test
    void aSharedSubunitJoinsBothAndAStickyProteinNeither() {
        WeightedGraph edges = cliques("ABCDEF FGHIJK ZA ZB ZL ZM ZN ZO ZP ZQ LMNOP QRSTU ZV ZW ZX ZY");
        Roster roster =
                new Roster(edges.graph, List.of(new int[] {0, 1, 2, 3, 4}, new int[] {6, 7, 8, 9, 10}), WORKERS);
        Memberships fit = new Memberships(roster, edges, true);
        Features features = MemberFeatures.of(roster, edges, fit, fit);

        assertThat(roster.prospects.get(0).proteins()).containsExactly(0, 1, 2, 3, 4, 5, 25);
        assertThat(features.column("share_touched")).containsExactly(1, 1, 1, 1, 1, 1, 0.4f, 1, 1, 1, 1, 1, 1);
        assertThat(Math.exp(features.column("log_devotion")[5])).isCloseTo(0.02 + 0.5, within(1e-6));
        float[] relative = features.column("relative_membership");
        assertThat(List.of(relative[5], relative[12])).allMatch(value -> value > 0.7);
        assertThat(relative[6]).isLessThan(0.15f);
    }

    /** A clique of n fits best where its edges' pull, (n - 1) p / (1 - exp(-p²)), meets their cost, (n - 1 + 0.05) p. */
    @Test
    void aCliqueNearsItsOptimumFromBelow() {
        WeightedGraph edges = cliques("ABCDE");
        Memberships fit =
                new Memberships(new Roster(edges.graph, List.of(new int[] {0, 1, 2, 3, 4}), WORKERS), edges, false);
        assertThat(fit.value(0)).isBetween(1.6, Math.sqrt(Math.log(4.05 / 0.05)));
        double rate = fit.value(0) * fit.value(0);
        assertThat(fit.misfit()).isCloseTo(-10 * Math.log(1 - Math.exp(-rate)), within(0.05));
    }

    @Test
    void twoOverlappingCliquesAreSplitAndAPatchyOneIsNot() {
        int[] all = IntStream.range(0, 15).toArray();
        assertThat(Splitting.parts(all, cliques("ABCDEFGHIJ FGHIJKLMNO"), WORKERS))
                .containsExactly(Arrays.copyOf(all, 10), Arrays.copyOfRange(all, 10, 15));
        assertThat(Splitting.parts(
                        all, cliques("ABCDE ABCDF ABCDG ABCDH ABCDI ABCDJ ABCDK ABCDL ABCDM ABCDN ABCDO"), WORKERS))
                .containsExactly(all);
    }

    /** After three at 0.9, one at 0.5 raises the expected affinity, and then one at 0.3 would lower it. */
    @Test
    void theBarForMembersFollowsTheComplex() {
        assertThat(Columns.leastChance(new double[] {0.3, 0.5, 0.9, 0.9, 0.9})).isEqualTo(0.5);
        assertThat(Columns.leastChance(new double[] {0.1, 0.3, 0.4, 0.4, 0.4})).isEqualTo(0.3);
    }

    @Test
    void theSeriesForAnEdgesChanceIsGoodAtEveryRate() {
        for (double rate = 1e-9; rate < 100; rate *= 1.1) {
            assertThat(Memberships.inverseChance(rate) * -Math.expm1(-rate)).isBetween(0.998, 1.002);
        }
    }
}
