package org.pcipg.tensor.ops;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pcipg.Samples;
import org.pcipg.graph.Graph;
import org.pcipg.parallel.Workers;

class EdgeLossTest {
    private final Tape tape = new Tape(new Workers(2));

    /** Equal logits give every pair the rate 1/(n - 1), whichever vertices are sampled. */
    @ParameterizedTest
    @ValueSource(ints = {50, 2500})
    void equalLogitsGiveTheWorkedValueAcrossSlabsAndSamples(int samples) {
        Graph graph = Samples.graph(2500, 4000, new Random(1));
        Tensor zeros = Tensor.constant(2500, 3);
        EdgeLoss.Target target = new EdgeLoss.Target(
                graph, new float[0], IntStream.range(0, samples).toArray());
        double rate = 1 / 2499.0;
        double expected = (-Math.log(1 - Math.exp(-rate - 1e-4)) + rate) / 2;
        assertThat(tape.loss(zeros, zeros, 1, target).toArray()[0]).isCloseTo((float) expected, within(1e-4f));
    }

    @Test
    void aCompleteGraphHasNoNonEdgeTerm() {
        Graph pair = Graph.of(2, new int[] {0, 1});
        Tensor x = Tensor.constant(2, 1).set(new float[] {3, -2});
        float loss = tape.loss(x, x, 1, new EdgeLoss.Target(pair, new float[0], new int[] {0, 1}))
                .toArray()[0];
        assertThat(loss).isCloseTo((float) (-Math.log(1 - Math.exp(-1.0001)) / 2), within(1e-6f));
    }
}
