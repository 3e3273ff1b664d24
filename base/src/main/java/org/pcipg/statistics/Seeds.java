package org.pcipg.statistics;

import java.util.SplittableRandom;

/** Derives unrelated seeds from the run's, so that no draw depends on the draws before it. */
public final class Seeds {
    private Seeds() {}

    public static long of(long seed, String purpose, long index) {
        long hash = mix(seed);
        for (int i = 0; i < purpose.length(); i++) {
            hash = mix(hash + purpose.charAt(i));
        }
        return mix(hash + index);
    }

    /** A step of SplitMix64 (Steele et al. 2014). */
    private static long mix(long z) {
        return new SplittableRandom(z).nextLong();
    }
}
