package org.pcipg.organisation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pcipg.Samples;
import org.pcipg.parallel.Workers;
import org.pcipg.tensor.ops.Vectors;

class DendrogramTest {
    private static List<Dendrogram.Merge> tree(float[] rows, int width) {
        try (Workers workers = new Workers(2)) {
            return Dendrogram.of(rows, width, workers);
        }
    }

    private static double[] heights(float[] rows, int width) {
        return tree(rows, width).stream().mapToDouble(Dendrogram.Merge::height).toArray();
    }

    @Test
    void agreesWithSciPy() {
        assertThat(heights(new float[] {1, 0, 2, 2, 1, 3, 0, 4, 1, -1, 3, 0, 3, -2, 1, 1, 1, -2}, 3))
                .containsExactly(
                        new double[] {0.04381711, 0.07964201, 0.45119285, 0.7718858, 1.17608585}, within(1e-5));
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 17, 60})
    void agreesWithMergingTheClosestPairEachTime(int count) {
        float[] rows = Samples.normal(count * 5, new Random(count));
        List<List<Integer>> clusters =
                new ArrayList<>(IntStream.range(0, count).mapToObj(List::of).toList());
        double[] expected = new double[count - 1];
        for (int step = 0; step < expected.length; step++) {
            expected[step] = 3;
            List<List<Integer>> closest = List.of();
            for (int i = 0; i < clusters.size(); i++) {
                for (List<Integer> other : clusters.subList(0, i)) {
                    double distance = clusters.get(i).stream()
                            .flatMapToDouble(a ->
                                    other.stream().mapToDouble(b -> 1 - Vectors.cosine(rows, 5 * a, 5 * b, 5)))
                            .average()
                            .orElseThrow();
                    if (distance < expected[step]) {
                        expected[step] = distance;
                        closest = List.of(clusters.get(i), other);
                    }
                }
            }
            clusters.removeAll(closest);
            clusters.add(closest.stream().flatMap(List::stream).toList());
        }
        assertThat(heights(rows, 5)).containsExactly(expected, within(1e-5));
    }

    @Test
    void equalRowsJoinAtHeightZero() {
        float[] rows = new float[3 * 1000];
        Arrays.fill(rows, 1);
        assertThat(heights(rows, 3)).containsExactly(new double[999], within(1e-5));
    }
}
