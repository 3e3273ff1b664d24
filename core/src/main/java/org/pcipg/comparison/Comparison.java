package org.pcipg.comparison;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.Stream;
import org.pcipg.internal.base.io.Decimals;
import org.pcipg.internal.base.io.Tsv;

/**
 * What changed from the first condition, the baseline, to each of the others.
 *
 * @param changes the differences first, and of those the surest
 */
public record Comparison(List<Condition> conditions, double fdr, List<ComplexChange> changes) {
    /** What became of a complex or a subunit, from the baseline to another condition. */
    public enum Change {
        /** Its pairs are in the baseline, and too few of them are in the other condition. */
        LOST,
        /** The reverse. */
        GAINED,
        /** The complex is in both, and it lost or gained a subunit, or came apart. */
        REWIRED,

        /** One condition shows little of it, but chance could do that. */
        UNCLEAR,
        /** Both conditions show it. */
        SHARED,
        /** One condition lacks its proteins or its baits, and could not have shown it. */
        NOT_MEASURED;

        /** Whether it is a discovery, to which the false-discovery rate applies. */
        public boolean differs() {
            return this == LOST || this == GAINED || this == REWIRED;
        }
    }

    /**
     * One complex in the baseline and in one other condition: a row of {@code comparison.tsv}. With profiles, a pair is two
     * proteins that elute together.
     *
     * @param complex its ids in the runs' lists
     * @param knownAs the known complex that labels it in a run; otherwise empty
     * @param qValue the least false-discovery rate at which it would count as changed
     * @param expectedInBaseline how many of the other condition's pairs the baseline would have, had nothing changed
     * @param expectedInCondition the reverse
     * @param perhapsLost the unclear subunits that have more partners in the baseline
     * @param perhapsGained those that have fewer
     * @param members those that it has in any condition
     * @param genes the members by their gene names, as far as those are known
     * @param lostGenes the same for the lost subunits
     * @param gainedGenes the same for the gained ones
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
            List<String> perhapsLost,
            List<String> perhapsGained,
            List<String> notMeasured,
            List<String> members,
            List<Subunit> subunits,
            List<String> genes,
            List<String> lostGenes,
            List<String> gainedGenes) {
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
                double expectedInCondition,
                String gene) {}
    }

    /** Whether elution profiles were compared, as they are if any condition has nothing else. Otherwise networks were. */
    public boolean byProfiles() {
        return conditions.stream().anyMatch(Condition::isFromProfiles);
    }

    public List<ComplexChange> changes(Change which) {
        return changes.stream().filter(complex -> complex.change() == which).toList();
    }

    /** Returns a line of counts for each condition, and one on how to read them. */
    public String summary() {
        return conditions.stream().skip(1).map(this::counts).collect(joining("\n"))
                + "\nLost, gained and rewired are called at a false-discovery rate of " + Decimals.percent(fdr)
                + ". An unclear complex may have changed too: these data cannot tell.";
    }

    private String counts(Condition other) {
        return Stream.of(Change.values())
                .map(which -> changes(which).stream()
                                .filter(complex -> complex.condition().equals(other.name()))
                                .count()
                        + " " + Tsv.cell(which))
                .collect(joining(", ", "From " + conditions.get(0).name() + " to " + other.name() + ": ", "."));
    }
}
