package org.pcipg.model.layers;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.DoubleSupplier;
import org.pcipg.io.files.Safetensors;
import org.pcipg.statistics.Seeds;
import org.pcipg.tensor.ops.Backend;
import org.pcipg.tensor.ops.BatchNorm;
import org.pcipg.tensor.ops.Tensor;

/** A model's tensors under PyTorch's names, started as PyTorch starts them. */
public class Weights {
    /** A dense layer. */
    public record Linear(Tensor weight, Tensor bias) {
        public Tensor apply(Backend backend, Tensor x) {
            return backend.linear(x, weight, bias);
        }

        /** Applies the layer to {@code x} plus a single row. */
        Tensor apply(Backend backend, Tensor x, Tensor row) {
            return backend.linear(x, weight, apply(backend, row));
        }
    }

    public final Map<String, Tensor> parameters = new LinkedHashMap<>();

    /** The parameters, and the statistics of the batch norms. */
    public final Map<String, Tensor> all = new LinkedHashMap<>();

    final long seed;

    public Weights(long seed) {
        this.seed = seed;
    }

    public Linear linear(String name, int inputs, int outputs) {
        return new Linear(
                dense(name + ".weight", inputs, outputs), uniform(name + ".bias", 1, outputs, 1 / Math.sqrt(inputs)));
    }

    public Tensor dense(String name, int inputs, int outputs) {
        return uniform(name, outputs, inputs, 1 / Math.sqrt(inputs));
    }

    Tensor glorot(String name, int rows, int columns) {
        return uniform(name, rows, columns, Math.sqrt(6.0 / (rows + columns)));
    }

    Tensor zeros(String name, int width) {
        return uniform(name, 1, width, 0);
    }

    BatchNorm norm(String name, int width) {
        Tensor weight = zeros(name + ".weight", width);
        Tensor bias = zeros(name + ".bias", width);
        BatchNorm plain = standardiser(name + ".running_mean", name + ".running_var", width);
        return new BatchNorm(weight.set(plain.weight().toArray()), bias, plain.mean(), plain.variance(), false);
    }

    /** A batch norm that learns no scale or shift. */
    public BatchNorm standardiser(String meanName, String varianceName, int width) {
        float[] ones = new float[width];
        Arrays.fill(ones, 1);
        Tensor mean = Tensor.constant(1, width);
        Tensor variance = Tensor.constant(1, width).set(ones);
        all.put(meanName, mean);
        all.put(varianceName, variance);
        return new BatchNorm(Tensor.constant(1, width).set(ones), Tensor.constant(1, width), mean, variance, false);
    }

    Tensor uniform(String name, int rows, int columns, double bound) {
        DoubleSupplier draws = draws(name, rows, columns, bound);
        float[] values = new float[rows * columns];
        for (int i = 0; i < values.length; i++) {
            values[i] = (float) draws.getAsDouble();
        }
        Tensor parameter = Tensor.parameter(rows, columns).set(values);
        parameters.put(name, parameter);
        all.put(name, parameter);
        return parameter;
    }

    /** A parameter's first values. */
    protected DoubleSupplier draws(String name, int rows, int columns, double bound) {
        SplittableRandom random = new SplittableRandom(Seeds.of(seed, name, 0));
        return () -> bound * (2 * random.nextDouble() - 1);
    }

    public Safetensors stored() {
        Safetensors stored = new Safetensors();
        all.forEach((name, tensor) -> stored.put(name, tensor.toArray(), tensor.columns()));
        return stored;
    }

    public void load(Safetensors stored) {
        all.forEach((name, tensor) -> tensor.set(stored.floats(name)));
    }
}
