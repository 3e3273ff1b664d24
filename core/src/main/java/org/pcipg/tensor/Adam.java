package org.pcipg.tensor;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.pcipg.parallel.Workers;

/** Adam (Kingma and Ba 2015) with an L2 penalty added to the gradient, as PyTorch's {@code weight_decay} is. */
public final class Adam {
    private static final float BETA1 = 0.9f;
    private static final float BETA2 = 0.999f;
    private static final float EPSILON = 1e-8f;

    /** The penalty drives unused weights toward subnormal floats, which are slow. Below this they are zero. */
    private static final float NEGLIGIBLE = 1e-18f;

    private final Map<String, Tensor> parameters;
    private final Map<String, Tensor> moments = new LinkedHashMap<>();
    private final float penalty;

    public Adam(Map<String, Tensor> parameters, double penalty) {
        this.parameters = parameters;
        this.penalty = (float) penalty;
        parameters.forEach((name, p) -> {
            moments.put("adam.first." + name, Tensor.constant(p.rows(), p.columns()));
            moments.put("adam.second." + name, Tensor.constant(p.rows(), p.columns()));
        });
    }

    /** The tensors that a checkpoint must save and restore. */
    public Map<String, Tensor> state() {
        return Collections.unmodifiableMap(moments);
    }

    /** Takes step number {@code step}, counted from 0, and clears the gradients. */
    public void update(Workers workers, int step, double rate) {
        float stride = (float) (rate / (1 - Math.pow(BETA1, step + 1)));
        float unbias = (float) (1 / Math.sqrt(1 - Math.pow(BETA2, step + 1)));
        parameters.forEach((name, parameter) -> {
            float[] w = parameter.values;
            float[] dw = requireNonNull(parameter.gradient);
            float[] first = requireNonNull(moments.get("adam.first." + name)).values;
            float[] second = requireNonNull(moments.get("adam.second." + name)).values;
            workers.ranges(w.length, Tape.GRAIN, (from, to) -> {
                for (int i = from; i < to; i++) {
                    float g = dw[i] + penalty * w[i];
                    first[i] = flush(BETA1 * first[i] + (1 - BETA1) * g);
                    second[i] = Math.max(BETA2 * second[i] + (1 - BETA2) * g * g, NEGLIGIBLE * NEGLIGIBLE);
                    w[i] = flush(w[i] - stride * first[i] / ((float) Math.sqrt(second[i]) * unbias + EPSILON));
                    dw[i] = 0;
                }
            });
        });
    }

    private static float flush(float value) {
        return Math.abs(value) < NEGLIGIBLE ? 0 : value;
    }
}
