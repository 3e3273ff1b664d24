package org.pcipg.cuda;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.pcipg.Samples;
import org.pcipg.graph.Graph;
import org.pcipg.parallel.Workers;
import org.pcipg.tensor.Precision;
import org.pcipg.tensor.ops.Adam;
import org.pcipg.tensor.ops.Backend;
import org.pcipg.tensor.ops.BatchNorm;
import org.pcipg.tensor.ops.EdgeLoss;
import org.pcipg.tensor.ops.GraphBatch;
import org.pcipg.tensor.ops.Neighbourhoods;
import org.pcipg.tensor.ops.PooledSage;
import org.pcipg.tensor.ops.Pooling;
import org.pcipg.tensor.ops.Tape;
import org.pcipg.tensor.ops.Tensor;

/**
 * Every operation of the two profiles, forward and backward, on each GPU and in each precision. The standard is the CPU's
 * back end, which {@code GradientTest} holds to finite differences.
 */
class ConformanceTest {
    /** Seeded inputs that 16 bits hold exactly, so that only an operation's own rounding counts. */
    private static final class Inputs {
        final Random random = new Random(3);
        final List<Tensor> watched = new ArrayList<>();
        final int width;

        Inputs(int width) {
            this.width = width;
        }

        Tensor filled(Tensor tensor) {
            float[] values = Samples.normal(tensor.size(), random);
            for (int i = 0; i < values.length; i++) {
                values[i] = Math.round(values[i] * 128) / 256f;
            }
            watched.add(tensor);
            return tensor.set(values);
        }

        Tensor parameter(int rows, int columns) {
            return filled(Tensor.parameter(rows, columns));
        }

        BatchNorm norm() {
            float[] twos = new float[width];
            Arrays.fill(twos, 2);
            Tensor variance = filled(Tensor.constant(1, width)).set(twos);
            return new BatchNorm(
                    parameter(1, width), parameter(1, width), filled(Tensor.constant(1, width)), variance, false);
        }

        PooledSage.Weights sage(int inputs, boolean frozen) {
            return new PooledSage.Weights(
                    parameter(width, inputs),
                    parameter(width, inputs),
                    parameter(1, width),
                    norm().frozen(frozen),
                    parameter(1, width));
        }

        List<Graph> chains() {
            return List.of(Samples.graph(23, 40, random), Samples.graph(1, 0, random), Samples.graph(12, 9, random));
        }

        EdgeLoss.Target target(int size, int samples, boolean weighted) {
            Graph graph = Samples.graph(size, 2 * size, random);
            float[] strengths = new float[weighted ? graph.arcCount() : 0];
            for (int arc = 0; arc < strengths.length; arc++) {
                strengths[arc] = 0.2f + 0.8f * random.nextFloat();
            }
            return new EdgeLoss.Target(
                    graph,
                    strengths,
                    IntStream.range(0, samples).map(k -> size - 1 - k).toArray());
        }
    }

    enum Operation {
        PRODUCT,
        GRAM,
        LINEAR,
        DROPOUT,
        NORM,
        FROZEN_NORM,
        LOOK_UP,
        WITH_ROWS,
        SAGE,
        FROZEN_SAGE,
        ATTENTION,
        EXACT_LOSS,
        SAMPLED_LOSS,
        LOSS_IN_SLABS
    }

    /** A ReLU goes first where the model would give activations, which may be halves. */
    private static Function<Backend, Tensor> prepare(Operation operation, Inputs in) {
        int width = in.width;
        Tensor x = in.parameter(
                switch (operation) {
                    case DROPOUT -> 3400; // more than one generator's share
                    case LINEAR, NORM -> 1100; // sums of three levels
                    case EXACT_LOSS -> 270; // more columns than a row's threads take at once
                    default -> 36;
                },
                width);
        Tensor weight = in.parameter(2 * width, width);
        Tensor bias = in.parameter(1, 2 * width);
        Tensor table = in.filled(Tensor.constant(40, width));
        int[] places = IntStream.range(0, 36).map(i -> 7 * i % 40).toArray();
        BatchNorm norm = in.norm();
        return switch (operation) {
            case PRODUCT -> b -> b.product(bias, weight);
            case GRAM -> b -> b.multiply(weight, true, weight, false, null);
            case LINEAR -> b -> b.linear(b.relu(x), weight, bias);
            case DROPOUT -> b -> b.dropout(x, 0.3, -7_000_000_000L);
            case NORM, FROZEN_NORM -> b -> b.batchNorm(b.relu(x), norm.frozen(operation == Operation.FROZEN_NORM));
            case LOOK_UP -> b -> b.linear(b.lookUp(table, places), weight, null);
            case WITH_ROWS ->
                b -> {
                    b.setRows(table, new int[] {12}, b.product(bias, weight));
                    return b.withRows(table, places, b.relu(x));
                };
            case SAGE, FROZEN_SAGE -> {
                List<Graph> chains = in.chains();
                PooledSage.Weights first = in.sage(width, operation == Operation.FROZEN_SAGE);
                PooledSage.Weights second = in.sage(width, operation == Operation.FROZEN_SAGE);
                yield b -> b.mean(b.pooledSage(
                                b.pooledSage(new GraphBatch(b.relu(x), chains), first)
                                        .batch(),
                                second)
                        .batch());
            }
            case ATTENTION -> {
                Neighbourhoods edges = new Neighbourhoods(Samples.graph(36, 50, in.random), (u, v) -> 1);
                Tensor source = in.parameter(2, width);
                Tensor target = in.parameter(2, width);
                yield b -> b.attend(b.linear(b.relu(x), weight, null), source, target, edges);
            }
            default -> {
                Tensor keys = in.parameter(x.rows(), width);
                EdgeLoss.Target target = in.target(
                        x.rows(),
                        operation == Operation.SAMPLED_LOSS ? 11 : x.rows(),
                        operation != Operation.EXACT_LOSS);
                yield b -> operation == Operation.LOSS_IN_SLABS && b instanceof CudaTape tape
                        ? new SoftmaxLoss(tape.gpu, 500).apply(b.relu(x), keys, 0.7f, target)
                        : b.loss(b.relu(x), keys, 0.7, target);
            }
        };
    }

    static Stream<Arguments> backEnds() {
        return Stream.of(Gpu.values())
                .flatMap(gpu -> Stream.of(Precision.values()).map(precision -> Arguments.of(gpu, precision)));
    }

    @ParameterizedTest
    @MethodSource("backEnds")
    void everyOperationAgreesWithTheCpu(Gpu gpu, Precision precision) {
        gpu.run(() -> {
            try (Backend backend = new Cuda().open(precision)) {
                for (Operation operation : Operation.values()) {
                    for (int width : new int[] {10, 16}) { // one by one, and eight at a time
                        List<float[]> expected = results(new Tape(new Workers(1)), operation, width);
                        assertClose(
                                operation + " of width " + width,
                                results(backend, operation, width),
                                expected,
                                precision == Precision.FP16 ? 1e-2f : 1e-4f);
                    }
                }
            }
        });
    }

    /** Goes three times, and so through plain launches, a capture and a replay. Gradients add up. */
    private static List<float[]> results(Backend backend, Operation operation, int width) {
        Inputs inputs = new Inputs(width);
        Function<Backend, Tensor> forward = prepare(operation, inputs);
        List<float[]> results = new ArrayList<>();
        List<Tensor> weights = new ArrayList<>();
        for (int pass = 0; pass < 3; pass++) {
            Tensor out = forward.apply(backend);
            results.add(out.toArray());
            if (pass == 0) {
                weights.add(inputs.filled(Tensor.constant(1, out.rows())));
                weights.add(inputs.filled(Tensor.constant(out.columns(), 1)));
            }
            backend.backward(backend.product(backend.product(weights.get(0), out), weights.get(1)), 64);
            backend.reset();
        }
        inputs.watched.forEach(tensor -> results.add(tensor.learned() ? tensor.gradientToArray() : tensor.toArray()));
        return results;
    }

    private static void assertClose(String what, List<float[]> actual, List<float[]> expected, float tolerance) {
        for (int i = 0; i < expected.size(); i++) {
            float largest = 0;
            float error = 0;
            for (int k = 0; k < expected.get(i).length; k++) {
                largest = Math.max(largest, Math.abs(expected.get(i)[k]));
                error = Math.max(error, Math.abs(actual.get(i)[k] - expected.get(i)[k]));
            }
            assertThat(actual.get(i).length).isEqualTo(expected.get(i).length);
            assertThat(error).as("%s, result %d", what, i).isLessThanOrEqualTo(tolerance * largest);
        }
    }

    @ParameterizedTest
    @MethodSource("backEnds")
    void aTieInPoolingGoesToTheEarlierResidue(Gpu gpu, Precision precision) {
        gpu.run(() -> {
            try (Backend backend = new Cuda().open(precision)) {
                GraphBatch alike = new GraphBatch(
                        Tensor.constant(9, 8), List.of(Graph.of(4, new int[0]), Graph.of(5, new int[0])));
                List<Pooling> poolings =
                        backend.pooledSage(alike, new Inputs(8).sage(8, false)).poolings();
                assertThat(poolings.stream().map(Pooling::kept)).containsExactly(new int[] {0, 1}, new int[] {0, 1, 2});
            }
        });
    }

    @ParameterizedTest
    @MethodSource("backEnds")
    void adamAgreesWithTheCpu(Gpu gpu, Precision precision) {
        float[] expected = descended(new Tape(new Workers(1)), Precision.FP32);
        gpu.run(() ->
                assertThat(descended(new Cuda().open(precision), precision)).containsExactly(expected, within(1e-5f)));
    }

    private static float[] descended(Backend opened, Precision precision) {
        Tensor weight = new Inputs(0).parameter(30, 11);
        Adam adam = new Adam(Map.of("w", weight), 0.1, precision);
        try (Backend backend = opened) {
            for (int step = 0; step < 4; step++) {
                backend.backward(backend.multiply(weight, true, weight, false, null), adam.scale());
                backend.reset();
                assertThat(adam.update(backend, step, 0.01)).isTrue();
            }
        }
        return weight.toArray();
    }

    @ParameterizedTest
    @EnumSource
    void aStepThatOverflowsIsSkippedAndHalvesTheScale(Gpu gpu) {
        gpu.run(() -> {
            Tensor weight = Tensor.parameter(1, 1).set(new float[] {1});
            Adam adam = new Adam(Map.of("w", weight), 0, Precision.FP16);
            try (Backend backend = new Cuda().open(Precision.FP16)) {
                for (int step = 0; step < 2; step++) { // 65,504 is the largest half
                    assertThat(adam.scale()).isEqualTo(65_536f / (step + 1));
                    assertThat(weight.toArray()).containsExactly(1);
                    backend.backward(backend.relu(weight), adam.scale());
                    backend.reset();
                    assertThat(adam.update(backend, step, 0.25)).isTrue();
                }
            }
            assertThat(adam.scale()).isEqualTo(32_768);
            assertThat(weight.toArray()[0])
                    .as("Adam's first step is as long as the rate")
                    .isCloseTo(0.75f, within(1e-4f));
        });
    }
}
