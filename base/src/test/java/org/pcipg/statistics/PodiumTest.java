package org.pcipg.statistics;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PodiumTest {
    @Test
    void itKeepsWhatAStableSortPutsFirst() {
        Random random = new Random(1);
        for (int offers = 0; offers < 40; offers++) {
            int[] scores = random.ints(offers, -3, 4).toArray();
            Podium podium = new Podium(5);
            IntStream.range(0, offers).forEach(entry -> podium.offer(entry, scores[entry]));

            assertThat(podium.entries())
                    .containsExactly(IntStream.range(0, offers)
                            .boxed()
                            .sorted(Comparator.comparingInt(entry -> -scores[entry]))
                            .limit(5)
                            .mapToInt(Integer::intValue)
                            .toArray());
        }
    }
}
