package org.pcipg.tensor.ops;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.pcipg.Samples;
import org.pcipg.graph.Graph;
import org.pcipg.parallel.Workers;

/** Every operation's backward pass against central differences of its forward pass. */
class GradientTest {
    private static final float STEP = 2e-3f;

    private final Random random = new Random(5);
    private final Tape tape = new Tape(new Workers(2));
    private final List<Tensor> parameters = new ArrayList<>();

    @Test
    void product() {
        Tensor a = parameter(5, 3);
        Tensor b = parameter(3, 19);
        check(() -> tape.product(a, b));
    }

    @Test
    void gram() {
        Tensor a = parameter(6, 4);
        check(() -> tape.multiply(a, true, a, false, null));
    }

    @Test
    void linear() {
        Tensor x = parameter(7, 3);
        Tensor weight = parameter(9, 3);
        Tensor bias = parameter(1, 9);
        check(() -> tape.linear(x, weight, bias));
    }

    @Test
    void reluAndDropoutOfOneTensorUsedTwice() {
        Tensor x = parameter(6, 11);
        check(() -> tape.linear(tape.dropout(x, 0.4, 3), tape.relu(x), null));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void batchNorm(boolean frozen) {
        Tensor x = parameter(9, 10);
        BatchNorm norm = norm(10).frozen(frozen);
        check(() -> tape.batchNorm(x, norm));
    }

    @Test
    void withRows() {
        Tensor table = Tensor.constant(5, 3).set(Samples.normal(15, random));
        Tensor rows = parameter(2, 3);
        check(() -> tape.withRows(table, new int[] {3, 1}, rows));
    }

    @Test
    void mean() {
        Tensor x = parameter(7, 9);
        List<Graph> graphs = List.of(Samples.graph(3, 2, random), Samples.graph(4, 2, random));
        check(() -> tape.mean(new GraphBatch(x, graphs)));
    }

    @Test
    void beside() {
        Tensor x = parameter(3, 8);
        Mixing first = new Mixing(new int[] {0, 2, 2, 3}, new int[] {1, 2, 2}, new float[] {0.5f, -1, 2});
        Mixing second = new Mixing(new int[] {0, 1, 2, 3}, new int[] {2, 0, 0}, new float[] {1, 3, -0.5f});
        check(() -> Mixing.beside(tape, x, List.of(first, second)));
        float[] out = Mixing.beside(tape, x, List.of(first, second)).toArray();
        assertThat(out[8]).isCloseTo(0.5f * x.values[8] - x.values[16], within(1e-6f));
        assertThat(Arrays.copyOfRange(out, 32, 40)).containsOnly(0);
    }

    @Test
    void attention() {
        Tensor x = parameter(8, 2 * 9);
        Tensor source = parameter(2, 9);
        Tensor target = parameter(2, 9);
        Neighbourhoods edges = edges();
        check(() -> tape.attend(x, source, target, edges));
    }

    @Test
    void pooledSage() {
        Tensor x = parameter(14, 3);
        List<Graph> graphs =
                List.of(Samples.graph(8, 10, random), Samples.graph(1, 0, random), Samples.graph(5, 5, random));
        PooledSage.Weights weights =
                new PooledSage.Weights(parameter(4, 3), parameter(4, 3), parameter(1, 4), norm(4), parameter(1, 4));
        check(() -> tape.pooledSage(new GraphBatch(tape.relu(x), graphs), weights)
                .batch()
                .features());
    }

    @ParameterizedTest
    @CsvSource({"false,9", "true,9", "false,4", "true,4"})
    void loss(boolean weighted, int samples) {
        Tensor queries = parameter(9, 5);
        Tensor keys = parameter(9, 5);
        Graph graph = Samples.graph(9, 12, random);
        float[] strengths = new float[weighted ? graph.arcCount() : 0];
        Arrays.fill(strengths, 0.3f);
        EdgeLoss.Target target = new EdgeLoss.Target(
                graph, strengths, IntStream.range(0, samples).toArray());
        check(() -> tape.loss(queries, keys, 0.7, target));
    }

    @ParameterizedTest
    @EnumSource
    void propagationAddedToItsInput(Propagation kind) {
        GraphBatch batch = chains(5);
        check(() -> tape.add(batch.features(), -2, kind.apply(tape, batch)));
    }

    @Test
    void recurrence() {
        GraphBatch batch = chains(4 * 3);
        Tensor weight = parameter(4 * 3, 3);
        check(() -> Lstm.apply(tape, batch, weight));
    }

    @Test
    void poolingAfterAnotherLayer() {
        GraphBatch batch = chains(5);
        Tensor own = parameter(4, 5);
        Tensor bias = parameter(1, 4);
        BatchNorm norm = norm(4);
        Tensor attention = parameter(1, 4);
        check(() -> tape.pooledSage(
                        batch.holding(Propagation.LOOPED.apply(tape, batch)),
                        new PooledSage.Weights(own, Tensor.constant(4, 5), bias, norm, attention))
                .batch()
                .features());
    }

    @Test
    void dynamicAttention() {
        Tensor senders = parameter(8, 2 * 3);
        Tensor receivers = parameter(8, 2 * 3);
        Tensor attention = parameter(2, 3);
        Neighbourhoods edges = edges();
        check(() -> new DynamicAttention(tape, senders, receivers, attention, edges).forward());
    }

    @Test
    void messages() {
        Tensor x = parameter(8, 5);
        Tensor slope = parameter(5, 1);
        Tensor offset = parameter(1, 5);
        Neighbourhoods edges = edges();
        check(() -> EdgeMessages.apply(tape, x, slope, offset, edges));
    }

    @Test
    void cosineLoss() {
        Tensor x = parameter(9, 5);
        Graph graph = Samples.graph(9, 12, random);
        check(() -> CosineLoss.apply(tape, x, new EdgeLoss.Target(graph, new float[0], new int[0])));
    }

    private GraphBatch chains(int width) {
        return new GraphBatch(
                parameter(14, width),
                List.of(Samples.graph(8, 10, random), Samples.graph(1, 0, random), Samples.graph(5, 5, random)));
    }

    private Neighbourhoods edges() {
        return new Neighbourhoods(Samples.graph(8, 9, random), (u, v) -> 1f / (u + v));
    }

    private Tensor parameter(int rows, int columns) {
        parameters.add(Tensor.parameter(rows, columns).set(Samples.normal(rows * columns, random)));
        return parameters.get(parameters.size() - 1);
    }

    private BatchNorm norm(int width) {
        float[] twos = new float[width];
        Arrays.fill(twos, 2);
        return new BatchNorm(
                parameter(1, width),
                parameter(1, width),
                Tensor.constant(1, width),
                Tensor.constant(1, width).set(twos),
                false);
    }

    private void check(Supplier<Tensor> operation) {
        tape.backward(scalar(operation), 1);
        for (Tensor parameter : parameters) {
            float[] numeric = new float[parameter.size()];
            float largest = 0;
            for (int i = 0; i < numeric.length; i++) {
                float value = parameter.values[i];
                parameter.values[i] = value + STEP;
                float above = scalar(operation).values[0];
                parameter.values[i] = value - STEP;
                numeric[i] = (above - scalar(operation).values[0]) / (2 * STEP);
                parameter.values[i] = value;
                largest = Math.max(largest, Math.abs(numeric[i]));
            }
            assertThat(largest).isGreaterThan(0.005f);
            assertThat(parameter.gradientToArray()).containsExactly(numeric, within(0.01f * largest));
        }
    }

    /** Weighs the result's values unequally, since a plain sum hides errors that cancel. */
    private Tensor scalar(Supplier<Tensor> operation) {
        tape.reset();
        Tensor out = operation.get();
        Random fixed = new Random(1);
        Tensor left = Tensor.constant(1, out.rows()).set(Samples.normal(out.rows(), fixed));
        Tensor right = Tensor.constant(out.columns(), 1).set(Samples.normal(out.columns(), fixed));
        return tape.product(tape.product(left, out), right);
    }
}
