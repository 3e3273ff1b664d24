package org.pcipg.baits;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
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

    /** Takes complexes for as long as one has a weighted p-value of at most {@code limit}. */
    static List<Step> of(Overlaps complexes, int count, BitSet background, int bait, int[] preys, double limit) {
        Cover cover = new Cover(complexes, count, background, bait, preys);
        List<Step> steps = new ArrayList<>();
        for (Optional<Step> next = cover.best();
                next.isPresent() && next.get().weighted() <= limit;
                next = cover.best()) {
            steps.add(next.get());
            Arrays.stream(complexes.get(next.get().complex)).forEach(cover.open::clear);
        }
        return steps;
    }

    /** Two subunits of a dozen may be surprising, and are still not the complex. Here the bait does count. */
    private boolean isSubstantial(Overlaps.Overlap overlap) {
        int[] subunits = complexes.get(overlap.index());
        int own = hasBait(overlap.index()) ? 1 : 0;
        long found = own + Arrays.stream(subunits).filter(preys::get).count();
        return own + overlap.shared() > 1 && (3 * found >= subunits.length || found >= MANY);
    }

    private Optional<Step> best() {
        int population = open.cardinality();
        int[] unexplained = preys.stream().filter(open::get).toArray();
        return complexes.with(unexplained).stream()
                .filter(this::isSubstantial)
                .map(overlap -> {
                    int subunits = (int) Arrays.stream(complexes.get(overlap.index()))
                            .filter(open::get)
                            .count();
                    double p = HypergeometricDistribution.of(population, subunits, unexplained.length)
                            .survivalProbability(overlap.shared() - 1);
                    return new Step(overlap.index(), p, weight(overlap.index()));
                })
                .filter(step -> step.pValue < 1)
                .min(Comparator.comparingDouble(Step::weighted));
    }

    /** The bait's own complexes are what the experiment set out to test, and share half of the budget. */
    private double weight(int complex) {
        int own = complexes.homes(bait).length;
        if (own == 0) {
            return 1;
        }
        return count / 2.0 / (hasBait(complex) ? own : count - own);
    }

    private boolean hasBait(int complex) {
        return Arrays.binarySearch(complexes.get(complex), bait) >= 0;
    }
}
