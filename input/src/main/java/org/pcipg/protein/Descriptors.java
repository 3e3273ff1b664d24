package org.pcipg.protein;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.pcipg.protein.structure.AminoAcids;

/** The physicochemical descriptors of each kind of residue, standardised over the twenty amino acids (§4.3). */
public final class Descriptors {
    /** The standard residues, then one for all others, which has the mean of every descriptor. */
    public static final int KINDS = 21;

    /** The first column of descriptors. */
    private static final int FIRST = 3;

    private static final List<String[]> ROWS = AminoAcids.TABLE;

    /** The paper's seven groups. */
    public enum Group {
        GEOMETRY,
        ELECTRONIC,
        HBOND,
        RING,
        HYDROPHOBICITY,
        TOXICITY,
        SPECIAL,
        /** Has no descriptors, so that leaving it out keeps them all. */
        NONE
    }

    private Descriptors() {}

    /** Returns a residue's row in the {@link #table}. */
    public static int kind(char letter) {
        return Math.floorMod(AminoAcids.LETTERS.indexOf(letter), KINDS);
    }

    public static int count(Group leftOut) {
        return columns(leftOut).length;
    }

    private static int[] columns(Group leftOut) {
        return IntStream.range(FIRST, ROWS.get(0).length)
                .filter(column -> !ROWS.get(0)[column].toUpperCase(Locale.ROOT).startsWith(leftOut + "."))
                .toArray();
    }

    /** Returns {@link #KINDS} rows of {@link #count} values. */
    public static float[] table(Group leftOut) {
        List<String[]> residues = ROWS.subList(1, ROWS.size());
        int[] columns = columns(leftOut);
        float[] table = new float[KINDS * columns.length];
        for (int d = 0; d < columns.length; d++) {
            int column = columns[d];
            double[] values = new double[residues.size()];
            Arrays.setAll(values, r -> Double.parseDouble(residues.get(r)[column]));
            double mean = Arrays.stream(values).sum() / values.length;
            double squares =
                    Arrays.stream(values).map(v -> (v - mean) * (v - mean)).sum();
            double spread = Math.sqrt(squares / values.length);
            for (int r = 0; r < values.length; r++) {
                int kind = kind(residues.get(r)[1].charAt(0));
                table[kind * columns.length + d] = (float) ((values[r] - mean) / spread);
            }
        }
        return table;
    }
}
