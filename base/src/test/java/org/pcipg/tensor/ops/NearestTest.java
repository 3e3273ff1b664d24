package org.pcipg.tensor.ops;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.pcipg.parallel.Workers;

class NearestTest {
    @Test
    void agreesWithSortingEveryProductAcrossSlabs() {
        int size = 301;
        int width = 13;
        Random random = new Random(1);
        float[] rows = new float[size * width];
        IntStream.range(0, rows.length).forEach(i -> rows[i] = random.nextInt(41) - 20); // exact, and with ties
        try (Workers workers = new Workers(2)) {
            List<int[]> nearest = Nearest.of(rows, width, 7, workers);
            IntStream.range(0, size)
                    .forEach(row -> assertThat(nearest.get(row))
                            .containsExactly(IntStream.range(0, size)
                                    .filter(other -> other != row)
                                    .boxed()
                                    .sorted(Comparator.comparingDouble(
                                            other -> -Vectors.dot(rows, row * width, other * width, width)))
                                    .limit(7)
                                    .mapToInt(other -> other)
                                    .toArray()));
        }
    }
}
