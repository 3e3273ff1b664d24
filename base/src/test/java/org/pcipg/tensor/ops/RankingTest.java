package org.pcipg.tensor.ops;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.pcipg.Samples;

class RankingTest {
    @Property(tries = 200, seed = "1")
    void agreesWithAStableSort(@ForAll @IntRange(min = 1, max = 300) int size, @ForAll long seed) {
        Random random = new Random(seed);
        float[] values = Samples.normal(size, random);
        for (int i = 0; i < size; i += 2) {
            values[i] = (float) Math.rint(values[i]); // ties, and both zeros
        }
        int count = 1 + random.nextInt(size);
        int[] expected = IntStream.range(0, size)
                .boxed()
                .sorted(Comparator.comparing(i -> 0f - values[i]))
                .limit(count)
                .mapToInt(i -> i)
                .sorted()
                .toArray();
        assertThat(Ranking.top(values, count)).isEqualTo(expected);
    }
}
