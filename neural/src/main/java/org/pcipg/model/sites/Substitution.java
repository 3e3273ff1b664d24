package org.pcipg.model.sites;

import java.util.List;
import org.pcipg.protein.Chain;
import org.pcipg.protein.structure.AminoAcids;

/**
 * A change of one residue in a bound structure.
 *
 * @param partners the chains on the other side of the interface, in the same frame of coordinates
 * @param place in the chain, from 0
 * @param letter the new amino acid, one of the twenty
 */
public record Substitution(Chain chain, List<Chain> partners, int place, char letter) {
    public Substitution {
        partners = List.copyOf(partners);
        if (place < 0 || place >= chain.length()) {
            throw new IllegalArgumentException("no place " + place + " in a chain of " + chain.length() + " residues");
        }
        if (AminoAcids.LETTERS.indexOf(letter) < 0) {
            throw new IllegalArgumentException(letter + " is not one of the twenty amino acids");
        }
    }

    /** The partners' side chains around the residue's, each counted by its nearness. */
    public double contacts() {
        return new Pocket(this).contacts();
    }
}
