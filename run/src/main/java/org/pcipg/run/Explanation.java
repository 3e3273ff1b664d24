package org.pcipg.run;

import java.util.List;
import org.pcipg.run.Complex.Wiring;

/**
 * What a run knows of one protein or complex.
 *
 * @param protein as the network names it; empty if this is about a complex
 * @param summary the answer in a sentence
 * @param ties a protein's to each complex, or a complex's to each protein; memberships first, and the likeliest of those
 * @param partners a protein's strongest, best first
 * @param wiring the contacts among a complex's members, or those of a protein
 */
public record Explanation(String protein, String summary, List<Tie> ties, List<Partner> partners, Wiring wiring) {
    /** How a protein stands to a complex. */
    public enum Standing {
        MEMBER,
        NEAR_MISS,
        /** It is in a candidate that did not make the list. */
        UNLISTED,
        /** It only has partners in the complex. */
        NEIGHBOUR
    }

    /**
     * A protein and a complex.
     *
     * @param complex without an id if it is not listed
     * @param support the figures for this protein
     * @param reason in words, why it is no member, or what is to be noted of a member; it may be empty
     */
    public record Tie(Standing standing, Complex complex, Complex.Subunit support, String reason) {}

    /**
     * A protein that the subject was measured with.
     *
     * @param probability the fitted chance that both are in one curated complex
     * @param role {@code bait} if it brought down the subject, {@code prey} for the reverse, {@code both}, or empty
     * @param complexes the ids of those that it is in
     */
    public record Partner(
            String protein,
            double strength,
            double probability,
            String role,
            List<String> complexes,
            List<String> support) {}
}
