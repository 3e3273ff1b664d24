package org.pcipg.model.sites;

import java.nio.FloatBuffer;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pcipg.io.FileContent;
import org.pcipg.io.files.Safetensors;
import org.pcipg.model.layers.Weights.Linear;
import org.pcipg.parallel.Workers;
import org.pcipg.tensor.ops.Tape;
import org.pcipg.tensor.ops.Tensor;

/**
 * Estimates what a substitution at a known interface costs in binding energy, with one hidden layer on its {@link
 * Pocket}. It knows nothing of folding: a change far from the partners costs nothing, even if it would unfold the chain.
 */
public final class BindingLoss {
    private static final int HIDDEN = 32;
    private static final int STEPS = 3000;
    private static final int BATCH = 64;
    private static final double RATE = 0.003;
    private static final double PENALTY = 0.04;

    /** Errors beyond so many kcal/mol pull no harder (Huber's loss), as a few measurements are extreme. */
    private static final float ROBUST = 1.5f;

    /**
     * An example to learn from.
     *
     * @param loss the change of binding energy in kcal/mol; positive is weaker
     * @param weight how often it is drawn, relative to the others
     */
    public record Measured(Substitution substitution, double loss, double weight) {}

    private final Layers layers = new Layers(Pocket.INPUTS);
    private final Linear hidden = layers.linear("hidden", Pocket.INPUTS, HIDDEN);
    private final Linear output = layers.linear("output", HIDDEN, 1);

    private BindingLoss() {}

    /** Returns the model in the jar, which was fitted on SKEMPI 2.0. */
    public static BindingLoss shipped() {
        BindingLoss model = new BindingLoss();
        model.layers.load(Safetensors.read(Layers.class, "binding-loss.safetensors"));
        return model;
    }

    /** The file that {@link #shipped} reads. */
    public FileContent weights() {
        return layers.stored();
    }

    /** Returns the change of binding energy in kcal/mol; positive is weaker. It is 0 from 14 Å off the partners. */
    public double of(Substitution substitution) {
        Pocket pocket = new Pocket(substitution);
        Tensor row = Tensor.constant(1, Pocket.INPUTS).set(pocket.inputs());
        float raw = forward(new Tape(new Workers(1)), row).toArray()[0];
        return pocket.relevance() == 0 ? 0 : pocket.relevance() * raw;
    }

    private Tensor forward(Tape tape, Tensor rows) {
        return output.apply(tape, tape.relu(hidden.apply(tape, tape.batchNorm(rows, layers.standardiser))));
    }

    /** Fits on one thread. The same measurements give the same weights. */
    public static BindingLoss fit(List<Measured> measurements) {
        int size = measurements.size();
        FloatBuffer inputs = FloatBuffer.allocate(size * Pocket.INPUTS);
        float[] relevance = new float[size];
        for (int m = 0; m < size; m++) {
            Pocket pocket = new Pocket(measurements.get(m).substitution);
            inputs.put(pocket.inputs());
            relevance[m] = pocket.relevance();
        }
        Tensor table = Tensor.constant(size, Pocket.INPUTS).set(inputs.array());
        BindingLoss model = new BindingLoss();
        model.layers.standardiseBy(Stream.of(table));
        IntSupplier lottery =
                Layers.lottery(measurements.stream().mapToDouble(Measured::weight), new SplittableRandom(1));
        Tape tape = new Tape(new Workers(1));
        model.layers.learn(tape, STEPS, RATE, PENALTY, () -> {
            tape.reset();
            int[] batch = IntStream.generate(lottery).limit(BATCH).toArray();
            Tensor raw = model.forward(tape, tape.lookUp(table, batch));
            float[] slopes = raw.toArray();
            for (int k = 0; k < BATCH; k++) {
                float error = relevance[batch[k]] * slopes[k] - (float) measurements.get(batch[k]).loss;
                slopes[k] = relevance[batch[k]] * Math.max(-ROBUST, Math.min(ROBUST, error)) / BATCH;
            }
            Layers.backward(tape, raw, slopes);
        });
        return model;
    }
}
