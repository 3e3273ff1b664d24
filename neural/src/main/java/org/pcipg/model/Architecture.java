package org.pcipg.model;

/**
 * The model's sizes and parts.
 *
 * @param residueWidth features per residue, and per protein as it leaves the residue encoder
 * @param networkWidth features per protein in the network blocks
 * @param columns columns of the membership matrix, the paper's C
 */
public record Architecture(int residueWidth, int networkWidth, int heads, int columns, Variant variant) {
    /** Blocks in each of the two encoders. */
    public static final int DEPTH = 3;

    public Architecture(int residueWidth, int networkWidth, int heads, int columns) {
        this(residueWidth, networkWidth, heads, columns, Variant.STANDARD);
    }

    public Architecture with(Variant value) {
        return new Architecture(residueWidth, networkWidth, heads, columns, value);
    }

    /** Features with which a protein enters the network encoder. */
    public int proteinWidth() {
        return variant.input().perResidue() ? residueWidth : variant.input().embeddingWidth();
    }
}
