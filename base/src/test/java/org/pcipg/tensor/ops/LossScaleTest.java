package org.pcipg.tensor.ops;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LossScaleTest {
    private final LossScale scale = new LossScale();

    @Test
    void twoThousandCalmStepsSinceTheLastOverflowDoubleIt() {
        for (int step = 0; step < 2010; step++) {
            assertThat(scale.after(step != 10)).isTrue();
        }
        assertThat(scale.factor()).isEqualTo(32_768);
        scale.after(true);
        assertThat(scale.factor()).isEqualTo(65_536);
        assertThat(scale.skipped()).isEqualTo(1);
    }

    @Test
    void endlessOverflowsEndTraining() {
        assertThat(IntStream.range(0, 100).takeWhile(step -> scale.after(false)))
                .hasSize(24);
    }
}
