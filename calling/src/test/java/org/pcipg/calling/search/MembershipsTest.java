package org.pcipg.calling.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.pcipg.calling.study.Pool;
import org.pcipg.calling.study.Study;
import org.pcipg.network.Network;

class MembershipsTest {
    /** Joins all pairs within each word, whose letters are proteins. */
    private static Study cliques(String words) {
        Network.Builder builder = Network.builder();
        for (String word : words.split(" ", -1)) {
            word.chars()
                    .forEach(u -> word.chars().forEach(v -> builder.add(Character.toString(u), Character.toString(v))));
        }
        return Study.of(builder.build(), true);
    }

    private static double[][] fit(Study study, int[]... seeds) {
        Pool pool = Pool.of(study);
        List<Column> columns = Stream.of(seeds)
                .map(seed -> Column.around(seed, study, pool, new int[study.graph.size()]))
                .toList();
        return Memberships.fit(columns, study.measured.weights, study, pool);
    }

    /** F is in both cliques and in neither seed. Z touches two of the first, as it does two of every other group. */
    @Test
    void aSharedSubunitJoinsBothAndAStickyProteinNeither() {
        Study study = cliques("ABCDEF FGHIJK ZA ZB ZL ZM ZN ZO ZP ZQ LMNOP QRSTU ZV ZW ZX ZY");
        int[] first = {0, 1, 2, 3, 4};
        double[][] fit = fit(study, first, new int[] {6, 7, 8, 9, 10});

        assertThat(Column.around(first, study, Pool.of(study), new int[26]).proteins())
                .containsExactly(0, 1, 2, 3, 4, 5, 25);
        assertThat(List.of(fit[0][5] / fit[0][2], fit[1][5] / fit[1][2])).allMatch(relative -> relative > 0.7);
        assertThat(fit[0][6] / fit[0][2]).isLessThan(0.15);
    }

    /** Three baits find each other and the same six preys, which are then as firm as the baits unless their pairs count as tested. */
    @Test
    void pairsOfPreysCostNothing() {
        Network.Builder builder = Network.builder();
        IntStream.range(0, 27).forEach(i -> builder.addPulldown("P" + i / 9, "P" + i % 9, 1));
        Network network = builder.build();
        int[] all = IntStream.range(0, 9).toArray();
        double[] untested = fit(Study.of(network, false), all)[0];
        double[] tested = fit(Study.of(network, true), all)[0];
        assertThat(untested[8] / untested[0]).isGreaterThan(0.7);
        assertThat(tested[8] / tested[0]).isLessThan(0.3);
    }

    @Test
    void twoOverlappingCliquesAreSplitAndAPatchyOneIsNot() {
        int[] all = IntStream.range(0, 15).toArray();
        assertThat(Splitting.parts(all, cliques("ABCDEFGHIJ FGHIJKLMNO")))
                .containsExactly(Arrays.copyOf(all, 10), Arrays.copyOfRange(all, 5, 15));
        assertThat(Splitting.parts(all, cliques("ABCDE ABCDF ABCDG ABCDH ABCDI ABCDJ ABCDK ABCDL ABCDM ABCDN ABCDO")))
                .containsExactly(all);
    }

    /** After three at 0.9, one at 0.5 raises the expected affinity, and then one at 0.3 would lower it. */
    @Test
    void theBarForMembersFollowsTheComplex() {
        assertThat(Prospects.leastChance(new float[] {0.3f, 0.5f, 0.9f, 0.9f, 0.9f}))
                .isEqualTo(0.5);
        assertThat(Prospects.leastChance(new float[] {0.1f, 0.3f, 0.4f, 0.4f, 0.4f}))
                .isEqualTo(0.3f);
    }

    @Test
    void theSeriesForAnEdgesChanceIsGoodAtEveryRate() {
        for (double rate = 1e-9; rate < 100; rate *= 1.1) {
            assertThat(Memberships.inverseChance(rate) * -Math.expm1(-rate)).isBetween(0.998, 1.002);
        }
    }
}
