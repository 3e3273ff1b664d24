package org.pcipg.model;

/**
 * The model's sizes.
 *
 * @param residueWidth features per residue, and per protein as it leaves the residue encoder
 * @param networkWidth features per protein in the network blocks
 * @param columns columns of the membership matrix, the paper's C
 */
public record Architecture(int residueWidth, int networkWidth, int heads, int columns) {
    /** Blocks in each of the two encoders. */
    static final int DEPTH = 3;
}
