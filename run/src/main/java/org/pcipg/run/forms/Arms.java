package org.pcipg.run.forms;

import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pcipg.calling.study.Study;
import org.pcipg.run.Complex.Family;

/**
 * Finds groups of proteins that are tied to one core and not to each other. From each missing pair that is hardest to explain,
 * proteins move between the core and the arms while the likelihood of the tested pairs rises.
 */
final class Arms {
    static final int CORE = 0;

    /** The log-likelihood that a protein must gain to leave the core. */
    private static final double COST = 0.85;

    /** What each further arm must gain beyond those costs. */
    private static final double LEAST_SUPPORT = 4;

    /** And what share of all that one particle leaves unexplained. Large complexes have many lesser gaps, which are no forms. */
    private static final double EXPLAINED = 0.15;

    private static final int SWEEPS = 10;
    private static final int REFITTED = 4;

    /** By protein its arm, from 1, and the natural logarithm of the likelihood over that of one particle. */
    private record Split(int[] arms, double support) {
        int count() {
            return Arrays.stream(arms).max().orElse(CORE);
        }

        double net() {
            return support
                    - COST * Arrays.stream(arms).filter(arm -> arm != CORE).count();
        }
    }

    private final Function<int[], Detection> fit;
    private final int[] pool;
    private final int[] subunits;
    private final Detection whole;
    private final double least;

    /** Those of the pool that are no subunits only bear witness. */
    Arms(Study study, int[] pool, IntPredicate isSubunit) {
        this.pool = pool;
        int[][] arcs = new int[pool.length][pool.length];
        Arrays.setAll(
                arcs,
                u -> Arrays.stream(pool)
                        .map(other -> study.graph.arc(pool[u], other))
                        .toArray());
        fit = arms -> new Detection(study, pool, arcs, arms);
        subunits = IntStream.range(0, pool.length)
                .filter(u -> isSubunit.test(pool[u]))
                .toArray();
        whole = fit.apply(new int[pool.length]);
        least = Math.max(LEAST_SUPPORT, -EXPLAINED * whole.logLikelihood);
    }

    /** Adds arms while the likelihood rises, and returns the best split of those that gain enough for each. */
    Family divide(int[] members, List<int[]> slots) {
        Optional<Split> first = withAnotherArm(new Split(new int[pool.length], 0));
        return Stream.iterate(first, Optional::isPresent, last -> last.flatMap(this::withAnotherArm))
                .flatMap(Optional::stream)
                .filter(split -> split.net() >= least * (split.count() - 1))
                .max(Comparator.comparingDouble(split -> split.net() - least * split.count()))
                .map(split -> new Family(members, slots, armsOf(split), split.support / Math.log(10)))
                .orElse(new Family(members, slots, List.of(), Double.NaN));
    }

    private List<int[]> armsOf(Split split) {
        return IntStream.rangeClosed(1, split.count())
                .mapToObj(arm -> Arrays.stream(subunits)
                        .filter(u -> split.arms[u] == arm)
                        .map(u -> pool[u])
                        .toArray())
                .sorted(Arrays::compare)
                .toList();
    }

    /** Under one particle's rates the missing pairs excuse themselves, so the best splits are fitted again without those. */
    private Optional<Split> withAnotherArm(Split split) {
        return Arrays.stream(subunits)
                .filter(u -> split.arms[u] == CORE)
                .mapToObj(u -> settled(seeded(split, u), whole.apart))
                .filter(rough -> 2 * rough.support > Math.max(least, split.support) && isSound(rough))
                .sorted(Comparator.comparingDouble(rough -> -rough.net()))
                .map(rough -> IntBuffer.wrap(rough.arms))
                .distinct()
                .limit(REFITTED)
                .map(rough -> settled(rough.array(), fit.apply(rough.array()).apart).arms)
                .map(arms -> new Split(arms, fit.apply(arms).logLikelihood - whole.logLikelihood))
                .filter(fine -> isSound(fine) && fine.support > split.support)
                .max(Comparator.comparingDouble(Split::net));
    }

    /** Starts an arm with a protein and, if it is the first, another with the one that it most clearly missed. */
    private int[] seeded(Split split, int u) {
        int[] seeded = split.arms.clone();
        if (split.count() == 0) {
            seeded[Arrays.stream(subunits).reduce(u, (v, w) -> whole.apart[u][w] > whole.apart[u][v] ? w : v)] = 2;
        }
        seeded[u] = split.count() + 1;
        return seeded;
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
            for (int u = 0; u < pool.length; u++) {
                double[] from = new double[count + 1];
                double all = 0;
                for (int v = 0; v < pool.length; v++) {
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
    private boolean isSound(Split split) {
        int[] counts = new int[split.count() + 1];
        Arrays.stream(subunits).forEach(u -> counts[split.arms[u]]++);
        return counts.length > 2 && Arrays.stream(counts).allMatch(count -> count >= 2);
    }
}
