package org.pcipg.model;

/**
 * The eighth of a chain that survives all three poolings (§4.5), or that the encoder of sites scores highest.
 *
 * @param residues their places in the chain, from 0, ascending
 * @param scores their scores at the last pooling, or their chances of binding
 */
public record KeyResidues(int[] residues, float[] scores) {
    public static final KeyResidues NONE = new KeyResidues(new int[0], new float[0]);
}
