package org.pcipg.model.sites;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.DoubleSupplier;
import java.util.function.IntSupplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.statistics.descriptive.DoubleStatistics;
import org.apache.commons.statistics.descriptive.Statistic;
import org.pcipg.model.layers.Weights;
import org.pcipg.tensor.Precision;
import org.pcipg.tensor.ops.Adam;
import org.pcipg.tensor.ops.BatchNorm;
import org.pcipg.tensor.ops.Tape;
import org.pcipg.tensor.ops.Tensor;

/** The dense layers of a model of binding: how they start and learn. */
final class Layers extends Weights {
    private final SplittableRandom random = new SplittableRandom(1);

    /** Has each input's mean and variance in training. */
    final BatchNorm standardiser;

    Layers(int inputs) {
        super(1);
        standardiser = standardiser("inputs.mean", "inputs.variance", inputs).frozen(true);
    }

    @Override
    protected DoubleSupplier draws(String name, int rows, int columns, double bound) {
        return () -> random.nextDouble(-1, 1) / Math.sqrt(Math.max(rows, columns));
    }

    void standardiseBy(Stream<Tensor> tables) {
        int width = standardiser.mean().columns();
        DoubleStatistics[] columns = new DoubleStatistics[width];
        Arrays.setAll(columns, c -> DoubleStatistics.of(Statistic.MEAN, Statistic.VARIANCE));
        tables.map(Tensor::toArray).forEachOrdered(values -> {
            for (int i = 0; i < values.length; i++) {
                columns[i % width].accept(values[i]);
            }
        });
        standardiser.mean().set(floats(Stream.of(columns).mapToDouble(c -> c.getAsDouble(Statistic.MEAN))));
        standardiser.variance().set(floats(Stream.of(columns).mapToDouble(c -> c.getAsDouble(Statistic.VARIANCE))));
    }

    static float[] floats(DoubleStream stream) {
        double[] values = stream.toArray();
        float[] floats = new float[values.length];
        IntStream.range(0, values.length).forEach(i -> floats[i] = (float) values[i]);
        return floats;
    }

    /** Returns what draws examples in proportion to their weights. */
    static IntSupplier lottery(DoubleStream weights, SplittableRandom random) {
        double[] ends = weights.toArray();
        Arrays.setAll(ends, i -> i == 0 ? ends[0] : ends[i - 1] + ends[i]);
        return () -> {
            int at = Arrays.binarySearch(ends, random.nextDouble(ends[ends.length - 1]));
            return at < 0 ? -at - 1 : at;
        };
    }

    /** Takes steps of Adam at a rate that falls to zero, each after the gradients of one batch have been added. */
    void learn(Tape tape, int steps, double rate, double penalty, Runnable addGradients) {
        Adam adam = new Adam(parameters, penalty, Precision.FP32);
        for (int step = 0; step < steps; step++) {
            addGradients.run();
            adam.update(tape, step, rate * Math.min(20.0 * (step + 1) / steps, 1 - (double) step / steps));
        }
    }

    /** Adds the gradient of a loss, given its slope at each row of a column of outputs. */
    static void backward(Tape tape, Tensor outputs, float[] slopes) {
        tape.backward(tape.product(Tensor.constant(1, slopes.length).set(slopes), outputs), 1);
    }
}
