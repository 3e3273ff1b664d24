package org.pcipg.protein;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.pcipg.io.files.Resources;
import org.pcipg.protein.structure.AminoAcids;

/** The physicochemical descriptors of each kind of residue, standardised over the twenty amino acids (§4.3). */
public final class Descriptors {
    /** The standard residues, then one for all others, which has the mean of every descriptor. */
    public static final int KINDS = 21;

    private static final List<String[]> ROWS = Resources.text(Descriptors.class, "residue-descriptors.tsv")
            .lines()
            .filter(line -> !line.startsWith("#"))
            .map(line -> line.split("\t", -1))
            .toList();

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
        return IntStream.range(1, ROWS.get(0).length)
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
                table[kind(AminoAcids.letter(residues.get(r)[0])) * columns.length + d] =
                        (float) ((values[r] - mean) / spread);
            }
        }
        return table;
    }
}
