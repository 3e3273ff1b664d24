package org.pcipg.calling;

import java.util.Arrays;
import java.util.Comparator;

/**
 * A set of proteins that may be a complex.
 *
 * @param members ascending protein numbers
 */
public record Candidate(int[] members, float score) {
    /** Best first, and in one order whatever order they came in. */
    static final Comparator<Candidate> RANKING = Comparator.comparing(Candidate::score, Comparator.reverseOrder())
            .thenComparing(Candidate::members, Arrays::compare);
}
