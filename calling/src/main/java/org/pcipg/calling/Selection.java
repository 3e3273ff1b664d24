package org.pcipg.calling;

import org.jspecify.annotations.Nullable;
import org.pcipg.io.InputException;

/**
 * Which complexes make the list.
 *
 * @param minConfidence null for the cut-off that suits the network
 * @param maxFdr the highest q-value to list; null for {@link #DEFAULT_FDR}, or for any if a least confidence is given
 */
public record Selection(
        @Nullable Double minConfidence,
        int minSize,
        @Nullable Double maxFdr) {
    public static final Selection DEFAULT = new Selection(null, 3);
    public static final double DEFAULT_FDR = 0.1;

    public Selection {
        if (minConfidence != null && !(minConfidence >= 0 && minConfidence <= 1)) {
            throw new InputException("the least confidence must be from 0 to 1, not " + minConfidence);
        }
        if (maxFdr != null && !(maxFdr >= 0 && maxFdr <= 1)) {
            throw new InputException("the false-discovery rate must be from 0 to 1, not " + maxFdr);
        }
        if (minSize < 2) {
            throw new InputException("a complex has at least 2 members, not " + minSize);
        }
    }

    public Selection(@Nullable Double minConfidence, int minSize) {
        this(minConfidence, minSize, null);
    }

    /** Returns the highest q-value that is listed. */
    public double fdrLimit() {
        return maxFdr != null ? maxFdr : minConfidence == null ? DEFAULT_FDR : 1;
    }
}
