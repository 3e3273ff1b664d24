package org.pcipg.run.forms;

import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Finds groups of proteins that are tied to one core and not to each other. From each missing pair that is hardest to explain,
 * proteins move between the core and the arms while the likelihood of the tested pairs rises.
 */
final class Arms {
    static final int CORE = 0;

    /** The log-likelihood that a protein must gain to leave the core. */
    private static final double COST = 0.85;

    /** What a split must gain beyond those costs. */
    private static final double LEAST_SUPPORT = 4;

    /** And what share of all that one particle leaves unexplained. Large complexes have many lesser gaps, which are no forms. */
    private static final double EXPLAINED = 0.15;

    private static final int SWEEPS = 10;
    private static final int REFITTED = 4;

    /**
     * A division into a core and arms.
     *
     * @param arms by protein, its arm from 1, or {@link #CORE}
     * @param support the natural logarithm of its likelihood over that of one particle
     */
    record Split(int[] arms, double support) {
        double net() {
            return support - COST * Arrays.stream(arms).filter(arm -> arm != CORE).count();
        }
    }

    private final Sample sample;
    private final boolean[] subunits;
    private final int size;
    private final Detection whole;
    private final double wholeLikelihood;

    /** Takes, by protein, whether it may be a subunit. The others are baits that only bear witness. */
    Arms(Sample sample, boolean[] subunits) {
        this.sample = sample;
        this.subunits = subunits;
        size = subunits.length;
        whole = new Detection(sample, new int[size]);
        wholeLikelihood = whole.logLikelihood(new int[size]);
    }

    static boolean areApart(int arm, int other) {
        return arm != other && arm != CORE && other != CORE;
    }

    /** Returns the best split, if the pairs bear one out. */
    Optional<Split> best() {
        double[][] apart = apart(whole);
        Optional<Split> best = Optional.empty();
        for (Optional<Split> next = withAnotherArm(new Split(new int[size], 0), apart); next.isPresent(); next = withAnotherArm(next.get(), apart)) {
            best = next;
        }
        return best;
    }

    private Optional<Split> withAnotherArm(Split split, double[][] apart) {
        int count = Arrays.stream(split.arms).max().orElse(CORE);
        return IntStream.range(0, size)
                .filter(u -> split.arms[u] == CORE && subunits[u])
                .mapToObj(u -> settled(seeded(split.arms, count, u, apart), apart))
                .filter(rough -> rough.support > split.support / 2 && isSound(rough.arms))
                .sorted(Comparator.comparingDouble(rough -> -rough.net()))
                .map(rough -> IntBuffer.wrap(rough.arms))
                .distinct()
                .limit(REFITTED)
                .map(rough -> refitted(rough.array()))
                .filter(fine -> isSound(fine.arms) && fine.net() >= split.net() + Math.max(LEAST_SUPPORT, -EXPLAINED * wholeLikelihood))
                .max(Comparator.comparingDouble(Split::net));
    }

    /** Starts an arm with a protein and, if it is the first, another with the one that it most clearly missed. */
    private int[] seeded(int[] arms, int count, int protein, double[][] apart) {
        int[] seeded = arms.clone();
        seeded[protein] = count + 1;
        if (count == 0) {
            IntStream.range(0, size)
                    .filter(v -> v != protein && subunits[v])
                    .boxed()
                    .max(Comparator.comparingDouble(v -> apart[protein][v]))
                    .ifPresent(rival -> seeded[rival] = 2);
        }
        return seeded;
    }

    /** Under one particle's rates the missing pairs excuse themselves, so they are fitted again without those. */
    private Split refitted(int[] rough) {
        int[] arms = settled(rough, apart(new Detection(sample, rough))).arms;
        return new Split(arms, new Detection(sample, arms).logLikelihood(arms) - wholeLikelihood);
    }

    /** Moves each protein to its best place. It joins only an arm that it is likelier with than apart from. */
    private Split settled(int[] start, double[][] apart) {
        int[] arms = start.clone();
        int count = Arrays.stream(arms).max().orElse(CORE);
        double support = 0;
        boolean moved = true;
        for (int sweep = 0; moved && sweep < SWEEPS; sweep++) {
            moved = false;
            support = 0;
            for (int u = 0; u < size; u++) {
                double[] from = new double[count + 1];
                double all = 0;
                for (int v = 0; v < size; v++) {
                    from[arms[v]] += apart[u][v];
                    all += arms[v] == CORE ? 0 : apart[u][v];
                }
                int best = CORE;
                double gain = sweep == 0 ? 0 : COST;
                for (int arm = 1; arm <= count; arm++) {
                    if (all - from[arm] > gain && from[arm] <= 0 && from[CORE] < 0) {
                        best = arm;
                        gain = all - from[arm];
                    }
                }
                moved |= sweep == 0 || best != arms[u];
                arms[u] = best;
                support += best == CORE ? 0 : gain / 2;
            }
        }
        return new Split(arms, support);
    }

    /** The core and each arm have two subunits. */
    private boolean isSound(int[] arms) {
        int[] counts = new int[Arrays.stream(arms).max().orElse(CORE) + 1];
        IntStream.range(0, size).filter(u -> subunits[u]).forEach(u -> counts[arms[u]]++);
        return counts.length > 2 && Arrays.stream(counts).allMatch(count -> count >= 2);
    }

    private double[][] apart(Detection detection) {
        double[][] apart = new double[size][size];
        for (int u = 0; u < size; u++) {
            for (int v = 0; v < u; v++) {
                apart[u][v] = apart[v][u] = detection.apart(u, v);
            }
        }
        return apart;
    }
}
