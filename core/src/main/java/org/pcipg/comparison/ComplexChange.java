package org.pcipg.comparison;

import java.util.List;

/**
 * One complex in the baseline and in one other condition: a row of {@code comparison.tsv}. With profiles, a pair is two
 * proteins that elute together.
 *
 * @param complex its ids in the runs' lists
 * @param knownAs the known complex that labels it in a run; otherwise empty
 * @param qValue the least false-discovery rate at which it would count as changed
 * @param expectedInBaseline how many of the other condition's pairs the baseline would have, had nothing changed
 * @param expectedInCondition the reverse
 * @param lost the subunits that were lost; and so for the next three
 * @param members those that it has in any condition
 */
public record ComplexChange(
        String complex,
        String knownAs,
        String baseline,
        String condition,
        Change change,
        double qValue,
        int pairsInBaseline,
        double expectedInBaseline,
        int pairsInCondition,
        double expectedInCondition,
        List<String> lost,
        List<String> gained,
        List<String> unclear,
        List<String> notMeasured,
        List<String> members,
        List<Subunit> subunits) {
    /** A member, with the pairs that tie it to the others: a row of {@code comparison-subunits.tsv}. */
    public record Subunit(
            String complex,
            String condition,
            String protein,
            Change change,
            double qValue,
            int pairsInBaseline,
            double expectedInBaseline,
            int pairsInCondition,
            double expectedInCondition) {}
}
