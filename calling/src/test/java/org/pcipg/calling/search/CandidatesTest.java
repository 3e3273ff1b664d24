package org.pcipg.calling.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.pcipg.SampleNetworks;
import org.pcipg.Samples;
import org.pcipg.calling.study.WeightedGraph;
import org.pcipg.calling.study.WeightedGraphTest;
import org.pcipg.graph.Graph;
import org.pcipg.network.Network;
import org.pcipg.parallel.Workers;

class CandidatesTest {
    @Property(tries = 30, seed = "1")
    void linkageAgreesWithMergingTheClosestPairEachTime(@ForAll long seed) {
        WeightedGraph edges = WeightedGraphTest.random(14, seed);
        List<int[]> clusters = new ArrayList<>(
                IntStream.range(0, 14).mapToObj(v -> new int[] {v}).toList());
        List<int[]> expected = new ArrayList<>();
        while (true) {
            ToDoubleFunction<List<int[]>> linkage =
                    pair -> between(edges, pair.get(0), pair.get(1)) / (pair.get(0).length * pair.get(1).length);
            Optional<List<int[]>> closest = clusters.stream()
                    .flatMap(a -> clusters.stream().filter(b -> a[0] < b[0]).map(b -> List.of(a, b)))
                    .filter(pair -> linkage.applyAsDouble(pair) > 0)
                    .max(Comparator.comparingDouble(linkage));
            if (closest.isEmpty()) {
                break;
            }
            clusters.removeAll(closest.get());
            expected.add(
                    closest.get().stream().flatMapToInt(Arrays::stream).sorted().toArray());
            clusters.add(expected.get(expected.size() - 1));
        }
        assertThat(Linkage.candidates(edges, 0)).containsExactlyInAnyOrderElementsOf(expected);
    }

    private static double between(WeightedGraph edges, int[] a, int[] b) {
        return Arrays.stream(a)
                .mapToDouble(u ->
                        Arrays.stream(b).mapToDouble(v -> edges.between(u, v)).sum())
                .sum();
    }

    /** Equal weights make ties, at which searches that meet must still go the same way. */
    @Property(tries = 10, seed = "1")
    void growthFindsTheSameSetsOnAnyNumberOfThreads(@ForAll long seed) {
        Graph graph = Samples.graph(2000, 9000, new Random(seed));
        float[] weights = new float[graph.arcCount()];
        Arrays.fill(weights, 0.7f);
        WeightedGraph edges = new WeightedGraph(graph, weights);
        try (Workers one = new Workers(1);
                Workers five = new Workers(5)) {
            assertThat(Shortlist.unique(Growth.candidates(edges, five).stream()).toArray())
                    .hasSizeGreaterThan(100)
                    .isEqualTo(Shortlist.unique(Growth.candidates(edges, one).stream())
                            .toArray());
        }
    }

    @Test
    void growthFindsTwoCliquesThatShareAProtein() {
        Network network = SampleNetworks.network("A-B A-C A-D B-C B-D C-D D-E D-F D-G E-F E-G F-G");
        List<int[]> sets =
                Growth.candidates(new WeightedGraph(network.graph(), network.relativeStrengths()), new Workers(1));
        assertThat(sets)
                .extracting(set -> String.join("", network.names().of(set)))
                .containsOnly("ABCD", "DEFG");
    }

    @Test
    void aMembershipColumnIsCutAndSplitIntoConnectedPieces() {
        Graph path = Graph.of(20, IntStream.range(1, 39).map(i -> i / 2).toArray());
        float[] column = new float[20];
        IntStream.of(2, 3, 4, 9, 10).forEach(protein -> column[protein] = 1);
        assertThat(MembershipCut.ofColumn(path, column)).containsExactly(new int[] {2, 3, 4}, new int[] {9, 10});
    }

    @Test
    void overlappingSetsMergeIntoWhatHalfOfThemHave() {
        List<int[]> sets =
                List.of(new int[] {1, 2, 3, 4}, new int[] {1, 2, 3, 5}, new int[] {1, 2, 3, 4}, new int[] {7, 8, 9});
        assertThat(MembershipCut.merged(sets)).containsExactly(new int[] {1, 2, 3, 4}, new int[] {7, 8, 9});
    }
}
