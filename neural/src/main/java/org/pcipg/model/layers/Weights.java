package org.pcipg.model.layers;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.SplittableRandom;
import org.pcipg.statistics.Seeds;
import org.pcipg.tensor.ops.Backend;
import org.pcipg.tensor.ops.BatchNorm;
import org.pcipg.tensor.ops.Tensor;

/** A model's tensors under PyTorch's names, started as PyTorch starts them. */
final class Weights {
    /** A dense layer. */
    record Linear(Tensor weight, Tensor bias) {
        Tensor apply(Backend backend, Tensor x) {
            return backend.linear(x, weight, bias);
        }

        /** Applies the layer to {@code x} plus a single row. */
        Tensor apply(Backend backend, Tensor x, Tensor row) {
            return backend.linear(x, weight, apply(backend, row));
        }
    }

    final Map<String, Tensor> parameters = new LinkedHashMap<>();

    /** The parameters, and the statistics of the batch norms. */
    final Map<String, Tensor> all = new LinkedHashMap<>();

    private final long seed;

    Weights(long seed) {
        this.seed = seed;
    }

    Linear linear(String name, int inputs, int outputs) {
        return new Linear(
                dense(name + ".weight", inputs, outputs), uniform(name + ".bias", 1, outputs, 1 / Math.sqrt(inputs)));
    }

    Tensor dense(String name, int inputs, int outputs) {
        return uniform(name, outputs, inputs, 1 / Math.sqrt(inputs));
    }

    Tensor glorot(String name, int rows, int columns) {
        return uniform(name, rows, columns, Math.sqrt(6.0 / (rows + columns)));
    }

    Tensor zeros(String name, int width) {
        return uniform(name, 1, width, 0);
    }

    BatchNorm norm(String name, int width) {
        return norm(name, zeros(name + ".weight", width), zeros(name + ".bias", width));
    }

    /** A batch norm that learns no scale or shift. */
    BatchNorm standardiser(String name, int width) {
        return norm(name, Tensor.constant(1, width), Tensor.constant(1, width));
    }

    private BatchNorm norm(String name, Tensor weight, Tensor bias) {
        float[] ones = new float[weight.columns()];
        Arrays.fill(ones, 1);
        Tensor mean = Tensor.constant(1, ones.length);
        Tensor variance = Tensor.constant(1, ones.length).set(ones);
        all.put(name + ".running_mean", mean);
        all.put(name + ".running_var", variance);
        return new BatchNorm(weight.set(ones), bias, mean, variance, false);
    }

    Tensor uniform(String name, int rows, int columns, double bound) {
        SplittableRandom random = new SplittableRandom(Seeds.of(seed, name, 0));
        float[] values = new float[rows * columns];
        for (int i = 0; i < values.length; i++) {
            values[i] = (float) (bound * (2 * random.nextDouble() - 1));
        }
        Tensor parameter = Tensor.parameter(rows, columns).set(values);
        parameters.put(name, parameter);
        all.put(name, parameter);
        return parameter;
    }
}
