package org.pcipg.surface;

import java.nio.FloatBuffer;
import java.util.Arrays;
import org.pcipg.io.files.Tsv;
import org.pcipg.model.KeyResidues;
import org.pcipg.protein.Chain;

/**
 * A chain whose residues are to be studied.
 *
 * @param protein its name in the run, or that of the file that it came from
 */
public record Target(String protein, Chain chain, KeyResidues key) {
    /** Returns, by place in the chain, whether a residue is a key residue. */
    public boolean[] isKey() {
        boolean[] marked = new boolean[chain.length()];
        Arrays.stream(key.residues()).forEach(place -> marked[place] = true);
        return marked;
    }

    /** Returns a residue's number for a {@link Tsv}, which would guard {@code -3} if it were text. */
    public Object residueCell(int place) {
        String residue = chain.residue(place);
        return Character.isDigit(residue.charAt(residue.length() - 1)) ? Long.valueOf(residue) : residue;
    }

    /** Returns x, y and z of some of a chain's residues. */
    public static float[] coordinates(Chain chain, int[] places) {
        float[] all = chain.coordinates();
        FloatBuffer picked = FloatBuffer.allocate(3 * places.length);
        Arrays.stream(places).forEach(place -> picked.put(all, 3 * place, 3));
        return picked.array();
    }
}
