package org.pcipg.run;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A predicted complex.
 *
 * @param subunits in the order of their names
 * @param confidence the fitted chance that it matches a curated complex
 * @param density the share of its pairs that were measured
 * @param inside the weight of the edges among its members
 * @param boundary the weight of the edges that leave it
 * @param pValue the share of the sets found in decoy networks that are as confident; NaN under the paper's methods
 * @param stability its mean Jaccard index with the closest set on each thinned network; NaN under the paper's methods
 * @param qValue the least false-discovery rate of a list that has it; NaN under the paper's methods
 * @param nearMisses the outsiders that came closest to being members, in the order of their names
 */
public record Complex(
        List<Subunit> subunits,
        double confidence,
        double density,
        double inside,
        double boundary,
        double pValue,
        double stability,
        double qValue,
        List<Subunit> nearMisses) {
    /**
     * A member of a complex, or a near miss.
     *
     * @param firmness the share of the thinned networks on which the closest set has it; NaN under the paper's methods
     * @param partners how many of the other members it was measured with
     * @param inside the weight of those edges
     * @param outside the weight of its other edges
     * @param probability the fitted chance that it belongs, if the complex is real; NaN under the paper's methods
     * @param pulledDownBy how many members brought it down as baits; null where the network has no direction
     */
    public record Subunit(
            String name,
            double firmness,
            int partners,
            double inside,
            double outside,
            double probability,
            @Nullable Integer pulledDownBy) {}

    public List<String> members() {
        return subunits.stream().map(Subunit::name).toList();
    }

    /** Returns what the tables call the complex at a place in the list, counted from 0. */
    public static String id(int place) {
        return "C" + (place + 1);
    }
}
