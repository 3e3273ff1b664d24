package org.pcipg.comparison;

import java.util.List;

/**
 * One complex, in the baseline and in one other condition.
 *
 * @param complex what the runs' lists call it
 * @param qValue the least false-discovery rate at which it would count as changed
 */
public record ComplexChange(
        String complex, String condition, Change change, double qValue, Pairs pairs, List<Subunit> subunits) {
    /**
     * The pairs of a complex, or those that tie a subunit to it. With profiles, a pair is two proteins that co-elute.
     *
     * @param expectedInBaseline how many of the other condition's pairs the baseline would have, had nothing changed
     * @param expectedInCondition the reverse
     */
    public record Pairs(int inBaseline, int inCondition, double expectedInBaseline, double expectedInCondition) {}

    /** A member in either condition. It is never {@link Change#REWIRED}. */
    public record Subunit(String name, Change change, double qValue, Pairs pairs) {}

    public List<String> members() {
        return subunits.stream().map(Subunit::name).toList();
    }

    /** Returns the members to which this happened. */
    public List<String> members(Change which) {
        return subunits.stream()
                .filter(subunit -> subunit.change == which)
                .map(Subunit::name)
                .toList();
    }
}
