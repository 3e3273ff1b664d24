package org.pcipg.model;

/**
 * The residues of one chain that survive all three poolings (§4.5).
 *
 * @param residues their places in the chain, from 0, ascending
 * @param scores their scores at the last pooling
 */
public record KeyResidues(int[] residues, float[] scores) {
    public static final KeyResidues NONE = new KeyResidues(new int[0], new float[0]);
}
