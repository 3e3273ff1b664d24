package org.pcipg.fetch;

import java.util.BitSet;
import org.pcipg.protein.structure.Words;

/**
 * How much of a protein a chain shows. Only residues with coordinates count, and only where they lie in a run of five
 * that the protein has too, so gaps, tags and fused partners need no alignment.
 *
 * @param ofProtein the share of the protein's residues that the chain has
 * @param ofChain the share of the chain's residues that are the protein's
 */
record Coverage(double ofProtein, double ofChain) {
    static final double ENOUGH = 0.8;

    static Coverage of(String protein, String observed) {
        // The lesser count, or one repeat would cover all its copies.
        double shared = Math.min(residuesAlsoIn(protein, observed), residuesAlsoIn(observed, protein));
        return new Coverage(shared / protein.length(), shared / observed.length());
    }

    boolean isEnough() {
        return ofProtein >= ENOUGH && ofChain >= ENOUGH;
    }

    private static int residuesAlsoIn(String sequence, String other) {
        BitSet covered = new BitSet();
        new Words(other).startsIn(sequence).stream().forEach(start -> covered.set(start, start + Words.LENGTH));
        return covered.cardinality();
    }
}
