package org.pcipg.calling;

import java.util.Arrays;
import java.util.Comparator;

/**
 * A set of proteins that may be a complex.
 *
 * @param members ascending protein numbers
 * @param confidence the fitted chance that it matches a curated complex
 */
public record Candidate(int[] members, float confidence) {
    /** Best first, and in one order whatever order they came in. */
    public static final Comparator<Candidate> RANKING = Comparator.comparing(
                    Candidate::confidence, Comparator.reverseOrder())
            .thenComparing(Candidate::members, Arrays::compare);

    public int size() {
        return members.length;
    }
}
