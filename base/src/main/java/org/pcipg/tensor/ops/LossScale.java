package org.pcipg.tensor.ops;

/**
 * Dynamic loss scaling (Micikevicius et al. 2018), with the defaults of PyTorch's {@code GradScaler}. The loss is
 * multiplied so that small gradients survive in 16 bits. An overflow halves the factor, and a long calm doubles it.
 */
final class LossScale {
    private static final float FIRST = 1 << 16;
    private static final int CALM = 2000;

    /** Gradients that overflow even at this scale are infinite at any. */
    private static final float HOPELESS = 1f / (1 << 8);

    /** The factor, the steps since it changed, and the steps skipped. It is a tensor so that checkpoints keep it. */
    final Tensor state = Tensor.constant(1, 3).set(new float[] {FIRST, 0, 0});

    float factor() {
        return state.values[0];
    }

    int skipped() {
        return (int) state.values[2];
    }

    /** Notes whether a step was taken, and returns whether training can go on. */
    boolean after(boolean taken) {
        float[] values = state.values;
        if (!taken) {
            state.set(new float[] {factor() / 2, 0, skipped() + 1f});
        } else if (++values[1] == CALM) {
            state.set(new float[] {factor() * 2, 0, (float) skipped()});
        }
        return factor() >= HOPELESS;
    }
}
