package org.pcipg.model.sites;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntSupplier;
import org.pcipg.parallel.Workers;
import org.pcipg.protein.Chain;
import org.pcipg.tensor.ops.Tape;
import org.pcipg.tensor.ops.Tensor;

/** Fits a {@link SiteEncoder} by the log loss, on one thread. The same examples give the same weights. */
public final class SiteTraining {
    private static final int STEPS = 8000;
    private static final int BATCH = 4;
    private static final double RATE = 0.006;
    private static final double PENALTY = 2e-4;
    private static final double DROPOUT = 0.1;

    /** Each side chain is moved by up to so many ångströms along each axis, since its true place is unknown. */
    private static final float JITTER = 1;

    /**
     * A chain with known sites.
     *
     * @param offsets added to each residue's logit in training only, so that the way in which its set was collected is
     *     not learned. Negative infinity leaves an unbound residue out.
     * @param weight how often it is drawn, relative to the others
     */
    public record Example(Chain chain, boolean[] bound, float[] offsets, double weight) {}

    private SiteTraining() {}

    /** Without shape, the control, the encoder sees only amino acids and contacts. */
    public static SiteEncoder fit(List<Example> examples, boolean withShape) {
        return fit(examples, withShape, STEPS);
    }

    static SiteEncoder fit(List<Example> examples, boolean withShape, int steps) {
        SiteNetwork network = new SiteNetwork(withShape);
        network.layers.standardiseBy(
                examples.stream().map(e -> network.view(new ChainTrace(e.chain)).rows()));
        Tape tape = new Tape(new Workers(1));
        SplittableRandom random = new SplittableRandom(1);
        IntSupplier lottery = Layers.lottery(examples.stream().mapToDouble(Example::weight), random);
        network.layers.learn(tape, steps, RATE, PENALTY, () -> {
            for (int k = 0; k < BATCH; k++) {
                addGradient(network, tape, examples.get(lottery.getAsInt()), random);
            }
        });
        return new SiteEncoder(network);
    }

    /** A chain counts by the root of its length, as its residues are far from independent. */
    private static void addGradient(SiteNetwork network, Tape tape, Example example, SplittableRandom random) {
        ChainTrace trace = new ChainTrace(example.chain);
        Arrays.setAll(trace.centres, i -> trace.centres[i].plus(JITTER, noise(random)));
        Tensor logits = network.forward(tape, trace, x -> tape.dropout(x, DROPOUT, random.nextLong()));
        float[] slopes = logits.toArray();
        float scale = (float) (1 / (BATCH * Math.sqrt(200.0 * slopes.length)));
        for (int i = 0; i < slopes.length; i++) {
            slopes[i] = scale * (SiteEncoder.chance(slopes[i] + example.offsets[i]) - (example.bound[i] ? 1 : 0));
        }
        Layers.backward(tape, logits, slopes);
    }

    private static Point noise(SplittableRandom random) {
        return new Point(random.nextFloat(-1, 1), random.nextFloat(-1, 1), random.nextFloat(-1, 1));
    }
}
