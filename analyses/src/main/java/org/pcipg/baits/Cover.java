package org.pcipg.baits;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.BinaryOperator;
import org.apache.commons.statistics.distribution.HypergeometricDistribution;
import org.pcipg.network.complexes.Overlaps;

/**
 * Explains one bait's preys by a few complexes, the most surprising first. Each is tested on the proteins that no
 * earlier one has, so a near-copy, or a complex that only shares RUVBL1 and RUVBL2 with the real one, gains nothing
 * from them. The bait is in its sample by design, and no test counts it.
 */
final class Cover {
    /**
     * A complex that explains some of the preys.
     *
     * @param pValue the hypergeometric chance of so many of its subunits among the preys left to explain
     * @param weight its share of the tests' one budget, which averages at most 1 over the complexes
     */
    record Step(int complex, double pValue, double weight) {
        double weighted() {
            return Math.min(1, pValue / weight);
        }
    }

    /** So many subunits are worth a row however large the complex. */
    private static final int MANY = 5;

    private static final Step NONE = new Step(-1, 1, 1);
    private static final BinaryOperator<Step> BETTER =
            BinaryOperator.minBy(Comparator.comparingDouble(Step::weighted).thenComparingInt(Step::complex));

    private final Overlaps complexes;
    private final int count;
    private final int bait;

    /** The background, less the bait and the complexes taken so far. */
    private final BitSet open;

    private final BitSet preys = new BitSet();

    private Cover(Overlaps complexes, int count, BitSet background, int bait, int[] preys) {
        this.complexes = complexes;
        this.count = count;
        this.bait = bait;
        open = (BitSet) background.clone();
        open.clear(bait);
        Arrays.stream(preys).forEach(this.preys::set);
    }

    /** Takes complexes for as long as one has a weighted p-value of at most {@code limit}, which is below 1. */
    static List<Step> of(Overlaps complexes, int count, BitSet background, int bait, int[] preys, double limit) {
        Cover cover = new Cover(complexes, count, background, bait, preys);
        List<Step> steps = new ArrayList<>();
        for (Step next = cover.best(); next.weighted() <= limit; next = cover.best()) {
            steps.add(next);
            Arrays.stream(complexes.get(next.complex)).forEach(cover.open::clear);
        }
        return steps;
    }

    /**
     * Tests the bait's own complexes, and then those of each prey, the rarest first. It stops when a complex of all the
     * remaining preys would be no better, so that a protein of very many complexes seldom leads to them all.
     */
    private Step best() {
        int population = open.cardinality();
        int[] left = complexes.rarestFirst(preys.stream().filter(open::get));
        BitSet tested = new BitSet();
        Step best = NONE;
        for (int i = -1; i < left.length; i++) {
            int rest = left.length - i;
            if (i >= 0 && chance(population, left.length, rest, rest) / weight(false) > best.weighted()) {
                break;
            }
            for (int complex : complexes.homes(i < 0 ? bait : left[i])) {
                best = tested.get(complex) ? best : BETTER.apply(best, test(complex, population, left.length));
                tested.set(complex);
            }
        }
        return best;
    }

    /** Two subunits of a dozen may be surprising, and are still not the complex. For that, the bait does count. */
    private Step test(int complex, int population, int left) {
        int[] subunits = complexes.get(complex);
        int own = Arrays.binarySearch(subunits, bait) >= 0 ? 1 : 0;
        long found = own + Arrays.stream(subunits).filter(preys::get).count();
        int[] free = Arrays.stream(subunits).filter(open::get).toArray();
        int shared = (int) Arrays.stream(free).filter(preys::get).count();
        boolean substantial = own + shared > 1 && (3 * found >= subunits.length || found >= MANY);
        double p = substantial ? chance(population, left, free.length, shared) : 1;
        return p < 1 ? new Step(complex, p, weight(own > 0)) : NONE;
    }

    private static double chance(int population, int preys, int subunits, int shared) {
        return HypergeometricDistribution.of(population, subunits, preys).survivalProbability(shared - 1);
    }

    /** The bait's own complexes are what the experiment set out to test, and share half of the budget. */
    private double weight(boolean hasBait) {
        int own = complexes.homes(bait).length;
        if (own == 0) {
            return 1;
        }
        return count / 2.0 / (hasBait ? own : count - own);
    }
}
