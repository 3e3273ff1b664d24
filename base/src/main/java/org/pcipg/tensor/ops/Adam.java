package org.pcipg.tensor.ops;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.pcipg.parallel.Workers;
import org.pcipg.tensor.Precision;

/** Adam (Kingma and Ba 2015) with an L2 penalty added to the gradient, as PyTorch's {@code weight_decay} is. */
public final class Adam {
    private static final float BETA1 = 0.9f;
    private static final float BETA2 = 0.999f;
    private static final float EPSILON = 1e-8f;

    /** The penalty drives unused weights toward subnormal floats, which are slow. Below this they are zero. */
    private static final float NEGLIGIBLE = 1e-18f;

    /** A parameter, and the running means of its gradient and of the square of that. */
    public record Slot(Tensor parameter, Tensor first, Tensor second) {}

    /**
     * The numbers of one step.
     *
     * @param stride the learning rate, with the first moment's correction for bias
     * @param unbias the correction for the root of the second moment
     * @param scale what the gradients were multiplied by
     */
    public record Step(float stride, float unbias, float penalty, float scale) {}

    private final List<Slot> slots = new ArrayList<>();
    private final Map<String, Tensor> state = new LinkedHashMap<>();
    private final float penalty;
    private final @Nullable LossScale scale;

    public Adam(Map<String, Tensor> parameters, double penalty, Precision precision) {
        this.penalty = (float) penalty;
        parameters.forEach((name, p) -> {
            Slot slot = new Slot(p, Tensor.constant(p.rows(), p.columns()), Tensor.constant(p.rows(), p.columns()));
            slots.add(slot);
            state.put("adam.first." + name, slot.first);
            state.put("adam.second." + name, slot.second);
        });
        scale = precision == Precision.FP16 ? new LossScale() : null;
        if (scale != null) {
            state.put("adam.scale", scale.state);
        }
    }

    /** The tensors that a checkpoint must save and restore. */
    public Map<String, Tensor> state() {
        return Collections.unmodifiableMap(state);
    }

    /** What the backward pass must multiply the gradients by. */
    public float scale() {
        return scale == null ? 1 : scale.factor();
    }

    /**
     * Takes step number {@code step}, counted from 0, unless its gradients overflowed, and clears them. Returns false if
     * no smaller scale would help.
     */
    public boolean update(Backend backend, int step, double rate) {
        int count = step + 1 - (scale == null ? 0 : scale.skipped());
        float stride = (float) (rate / (1 - Math.pow(BETA1, count)));
        float unbias = (float) (1 / Math.sqrt(1 - Math.pow(BETA2, count)));
        boolean taken = backend.descend(slots, new Step(stride, unbias, penalty, scale()));
        return scale == null || scale.after(taken);
    }

    static void descend(Workers workers, Slot slot, Step step) {
        float[] w = slot.parameter.values;
        float[] dw = requireNonNull(slot.parameter.gradient);
        float[] first = slot.first.values;
        float[] second = slot.second.values;
        float stride = step.stride;
        float unbias = step.unbias;
        float penalty = step.penalty;
        float unscale = 1 / step.scale;
        workers.ranges(w.length, Tape.GRAIN, (from, to) -> {
            for (int i = from; i < to; i++) {
                float g = dw[i] * unscale + penalty * w[i];
                first[i] = flush(BETA1 * first[i] + (1 - BETA1) * g);
                second[i] = Math.max(BETA2 * second[i] + (1 - BETA2) * g * g, NEGLIGIBLE * NEGLIGIBLE);
                w[i] = flush(w[i] - stride * first[i] / ((float) Math.sqrt(second[i]) * unbias + EPSILON));
                dw[i] = 0;
            }
        });
    }

    private static float flush(float value) {
        return Math.abs(value) < NEGLIGIBLE ? 0 : value;
    }
}
