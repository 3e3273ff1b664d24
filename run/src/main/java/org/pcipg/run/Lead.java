package org.pcipg.run;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A proposed new subunit or new complex, and its row in {@code leads.tsv}. What needs to know the baits is null in a
 * network without direction.
 *
 * @param proteins the subunit, or the members of the new complex
 * @param probability the chance that it belongs to the complex; of a new complex, its confidence
 * @param score what the leads of one kind are ranked by: the probability, lowered if its complex has other new subunits
 * @param partners how many members it was measured with; of a new complex, how many pairs were measured
 * @param pulledDownBy how many members, as baits, brought it down; of a new complex, brought down any other
 * @param reciprocal whether it, or one of them, both brought down a member and was brought down by one
 * @param evidence those of "annotations", "profiles" and "templates" that tie it to the members, or that support the new complex
 * @param onlyBait whether no member brought it down; of a new complex, whether one bait gave all its pairs
 * @param sticky whether it turns up far more widely than most proteins; of a new complex, whether half of them do
 * @param paralogue whether it is a paralogue of a member, or the new complex a family; null without sequences or templates
 * @param genes the proteins by their gene names, as far as those are known
 * @param perhapsSameAs if the run has signs of old symbols, the curated subunits that it may be under another name
 * @param curatedIn the closest of the unrelated known complexes that have this subunit, or empty
 * @param template the other species' complex that a new complex matches, which makes it no discovery, or empty
 */
public record Lead(
        Kind kind,
        List<String> proteins,
        String complex,
        String knownAs,
        int size,
        double probability,
        double score,
        int partners,
        @Nullable Integer pulledDownBy,
        @Nullable Boolean reciprocal,
        List<String> evidence,
        @Nullable Boolean onlyBait,
        boolean sticky,
        @Nullable Boolean paralogue,
        List<String> genes,
        List<String> perhapsSameAs,
        String curatedIn,
        String template) {
    /** What is proposed. */
    public enum Kind {
        NEW_SUBUNIT,
        NEW_COMPLEX
    }
}
