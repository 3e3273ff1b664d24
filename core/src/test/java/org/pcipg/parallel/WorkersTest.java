package org.pcipg.parallel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WorkersTest {
    @Test
    void theLowestFailureIsTheOneThrown() {
        try (Workers workers = new Workers(4)) {
            assertThatThrownBy(() -> workers.run(1000, i -> {
                        if (i % 100 == 37) {
                            throw new IllegalStateException("task " + i);
                        }
                    }))
                    .hasMessage("task 37");
        }
    }

    @Test
    void rangesCoverEveryItemOnce() {
        try (Workers workers = new Workers(3)) {
            assertThat(workers.sum(
                            101,
                            7,
                            1,
                            (from, to, sum) ->
                                    sum[0] += IntStream.range(from, to).sum()))
                    .containsExactly(5050);
        }
    }
}
