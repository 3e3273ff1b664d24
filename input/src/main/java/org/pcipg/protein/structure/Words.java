package org.pcipg.protein.structure;

import java.util.BitSet;

/** A sequence's words of five residues, by which its other versions are known without an alignment. */
public final class Words {
    public static final int LENGTH = 5;

    /** Close paralogues share this part of their words, as sequences do that are about half identical. */
    private static final double SHARED_BY_PARALOGUES = 0.02;

    /** A few times the chance that two unrelated words are equal. */
    private static final double CHANCE = 3e-6;

    private static final int BITS = 5;

    /** An open hash table, in which 0 is a free slot. */
    private final int[] table;

    private final int length;

    public Words(String sequence) {
        length = sequence.length();
        table = new int[Integer.highestOneBit(sequence.length() + 1) * 32];
        for (int i = 0, word = 0; i < sequence.length(); i++) {
            word = next(word, sequence.charAt(i));
            if (i + 1 >= LENGTH) {
                table[slot(word)] = word;
            }
        }
    }

    /** Returns the places in another sequence at which one of these words starts. */
    public BitSet startsIn(String other) {
        return find(other, false);
    }

    /** Counts the residues of another sequence that lie in one of these words. */
    public int covered(String other) {
        BitSet covered = new BitSet();
        startsIn(other).stream().forEach(start -> covered.set(start, start + LENGTH));
        return covered.cardinality();
    }

    /** Counts the words that another sequence has too. A repeat counts once. */
    public int sharedWith(String other) {
        return find(other, true).cardinality();
    }

    private BitSet find(String other, boolean bySlot) {
        BitSet found = new BitSet();
        for (int i = 0, word = 0; i < other.length(); i++) {
            word = next(word, other.charAt(i));
            int slot = slot(word);
            if (i + 1 >= LENGTH && table[slot] != 0) {
                found.set(bySlot ? slot : i + 1 - LENGTH);
            }
        }
        return found;
    }

    private int slot(int word) {
        int slot = (word * 0x9e3779b1) >>> Integer.numberOfLeadingZeros(table.length - 1);
        while (table[slot] != 0 && table[slot] != word) {
            slot = (slot + 1) & (table.length - 1);
        }
        return slot;
    }

    private static int next(int word, char letter) {
        return ((word << BITS) | (letter - 'A' + 1)) & ((1 << (LENGTH * BITS)) - 1);
    }

    /** Returns the share of the shorter sequence's words that both have, beyond what chance gives and two more. */
    public double likenessTo(String other) {
        return (sharedWith(other) - 2 - CHANCE * length * other.length())
                / Math.max(1, Math.min(length, other.length()));
    }

    public static boolean areParalogues(String one, String other) {
        return !one.isEmpty()
                && new Words(one).sharedWith(other)
                        >= LENGTH
                                + SHARED_BY_PARALOGUES * Math.min(one.length(), other.length())
                                + CHANCE * one.length() * other.length();
    }
}
