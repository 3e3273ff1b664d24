package org.pcipg.model.sites;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.apache.commons.statistics.descriptive.DoubleStatistics;
import org.apache.commons.statistics.descriptive.Statistic;
import org.pcipg.io.files.Safetensors;
import org.pcipg.tensor.Precision;
import org.pcipg.tensor.ops.Adam;
import org.pcipg.tensor.ops.BatchNorm;
import org.pcipg.tensor.ops.Tape;
import org.pcipg.tensor.ops.Tensor;

/** A model's dense layers: how they start, learn and are stored. */
final class Layers {
    record Dense(Tensor weight, Tensor bias) {
        Tensor apply(Tape tape, Tensor x) {
            return tape.linear(x, weight, bias);
        }
    }

    private final Map<String, Tensor> parameters = new LinkedHashMap<>();
    private final Map<String, Tensor> stored = new LinkedHashMap<>();
    private final SplittableRandom random = new SplittableRandom(1);

    /** Each input's mean and variance in training. */
    private final Tensor means;

    private final Tensor variances;
    private final BatchNorm standardiser;

    Layers(int inputs) {
        means = Tensor.constant(1, inputs);
        variances = Tensor.constant(1, inputs);
        float[] ones = new float[inputs];
        Arrays.fill(ones, 1);
        standardiser =
                new BatchNorm(Tensor.constant(1, inputs).set(ones), Tensor.constant(1, inputs), means, variances, true);
        stored.put("inputs.mean", means);
        stored.put("inputs.variance", variances);
    }

    void standardiseBy(Stream<Tensor> tables) {
        int width = means.columns();
        List<DoubleStatistics> columns = Stream.generate(() -> DoubleStatistics.of(Statistic.MEAN, Statistic.VARIANCE))
                .limit(width)
                .toList();
        tables.map(Tensor::toArray).forEachOrdered(values -> {
            for (int i = 0; i < values.length; i++) {
                columns.get(i % width).accept(values[i]);
            }
        });
        means.set(floats(
                columns.stream().mapToDouble(c -> c.getAsDouble(Statistic.MEAN)).toArray()));
        variances.set(floats(columns.stream()
                .mapToDouble(c -> c.getAsDouble(Statistic.VARIANCE))
                .toArray()));
    }

    Tensor standardised(Tape tape, Tensor rows) {
        return tape.batchNorm(rows, standardiser);
    }

    static float[] floats(double[] values) {
        float[] floats = new float[values.length];
        for (int i = 0; i < values.length; i++) {
            floats[i] = (float) values[i];
        }
        return floats;
    }

    Dense dense(String name, int inputs, int outputs) {
        return new Dense(uniform(name + ".weight", outputs, inputs), uniform(name + ".bias", 1, outputs));
    }

    Tensor uniform(String name, int rows, int columns) {
        float[] values = new float[rows * columns];
        for (int i = 0; i < values.length; i++) {
            values[i] = (float) (random.nextDouble(-1, 1) / Math.sqrt(Math.max(rows, columns)));
        }
        Tensor parameter = Tensor.parameter(rows, columns).set(values);
        parameters.put(name, parameter);
        stored.put(name, parameter);
        return parameter;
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

    Safetensors weights() {
        Safetensors weights = new Safetensors();
        stored.forEach((name, tensor) -> weights.put(name, tensor.toArray(), tensor.columns()));
        return weights;
    }

    /** Takes the weights from a file in the jar. */
    void load(String resource) {
        Safetensors weights = Safetensors.read(Layers.class, resource);
        stored.forEach((name, tensor) -> tensor.set(weights.floats(name)));
    }
}
