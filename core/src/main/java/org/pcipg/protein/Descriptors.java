package org.pcipg.protein;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.pcipg.io.Resources;

/** The physicochemical descriptors of each kind of residue, standardised over the twenty amino acids (§4.3). */
public final class Descriptors {
    /** The standard residues, then one for all others, which has the mean of every descriptor. */
    public static final int KINDS = 21;

    private static final List<String[]> ROWS = Resources.text(Descriptors.class, "residue-descriptors.tsv")
            .lines()
            .filter(line -> !line.startsWith("#"))
            .map(line -> line.split("\t", -1))
            .toList();

    /** The model leaves out the electronic group. */
    private static final int[] COLUMNS = IntStream.range(1, ROWS.get(0).length)
            .filter(column -> !ROWS.get(0)[column].startsWith("electronic."))
            .toArray();

    public static final int COUNT = COLUMNS.length;

    private static final int[] KIND_OF = IntStream.range(0, 128)
            .map(letter -> Math.floorMod(AminoAcids.LETTERS.indexOf(letter), KINDS))
            .toArray();

    private Descriptors() {}

    /** Returns a residue's row in the {@link #table}. */
    public static int kind(char letter) {
        return KIND_OF[letter];
    }

    /** Returns {@link #KINDS} rows of {@link #COUNT} values. */
    public static float[] table() {
        List<String[]> residues = ROWS.subList(1, ROWS.size());
        float[] table = new float[KINDS * COUNT];
        for (int d = 0; d < COUNT; d++) {
            int column = COLUMNS[d];
            double[] values = residues.stream()
                    .mapToDouble(row -> Double.parseDouble(row[column]))
                    .toArray();
            double mean = Arrays.stream(values).sum() / values.length;
            double spread = Math.sqrt(
                    Arrays.stream(values).map(v -> (v - mean) * (v - mean)).sum() / values.length);
            for (int r = 0; r < values.length; r++) {
                table[kind(AminoAcids.letter(residues.get(r)[0])) * COUNT + d] = (float) ((values[r] - mean) / spread);
            }
        }
        return table;
    }
}
