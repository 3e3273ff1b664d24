package org.pcipg.internal.calling.evidence;

/**
 * Which pairs of proteins are joined, as a bit for each. Among over 2,048 proteins, pairs may share a bit. It then errs on
 * a few in a hundred, which makes a decoy pass over a free pair or, very rarely, lose an edge.
 */
final class PairSet {
    private static final int FEWEST_BITS = 22;

    private final long[] words;
    private final int proteins;
    private final int bits;

    /** Makes room for some pairs, with 16 to 32 bits for each. */
    PairSet(int proteins, int pairs) {
        this.proteins = proteins;
        bits = Math.max(FEWEST_BITS, 36 - Integer.numberOfLeadingZeros(pairs));
        words = new long[1 << (bits - 6)];
    }

    boolean has(int u, int v) {
        int bit = bit(u, v);
        return (words[bit >>> 6] & (1L << bit)) != 0;
    }

    /** Adds a pair that is absent, or removes one that is there. */
    PairSet flip(int u, int v) {
        int bit = bit(u, v);
        words[bit >>> 6] ^= 1L << bit;
        return this;
    }

    private int bit(int u, int v) {
        long pair = u < v ? (long) u * proteins + v : (long) v * proteins + u;
        return (int) ((long) proteins * proteins <= 1L << bits ? pair : (pair * 0x9E3779B97F4A7C15L) >>> (64 - bits));
    }
}
