package org.pcipg.conservation.alignment;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.IntStream;
import org.pcipg.io.files.InputFile;
import org.pcipg.protein.structure.AminoAcids;

/**
 * A multiple sequence alignment.
 *
 * @param rows of one length, in upper-case letters and {@code -}
 */
public record Msa(List<String> names, List<String> rows) {
    /**
     * One column.
     *
     * @param distinct how many kinds of standard residue it has
     * @param depth how many sequences have a standard residue in it
     */
    public record Column(int distinct, int depth) {
        /** One less the distinct residues per sequence. Gaps do not count, or an empty column would be the most conserved. */
        public double conservation() {
            return depth == 0 ? Double.NaN : 1 - (double) distinct / depth;
        }
    }

    private static final int STANDARD =
            AminoAcids.LETTERS.chars().map(letter -> 1 << (letter - 'A')).sum();

    public Msa {
        names = List.copyOf(names);
        rows = List.copyOf(rows);
    }

    /** Reads a file's alignment, or one for each chain where ColabFold has joined several. */
    public static List<Msa> read(InputFile file) {
        return MsaReader.chains(file);
    }

    /** Some of the columns, with the rows that have a residue there. Repeats of the first row are left out. */
    Msa part(int from, int to) {
        List<String> cut = rows.stream().map(row -> row.substring(from, to)).toList();
        int[] kept = IntStream.range(0, cut.size())
                .filter(r -> r == 0
                        || (!cut.get(r).equals(cut.get(0)) && cut.get(r).chars().anyMatch(c -> c != '-')))
                .toArray();
        return new Msa(
                IntStream.of(kept).mapToObj(names::get).toList(),
                IntStream.of(kept).mapToObj(cut::get).toList());
    }

    /** The rows without their gaps. */
    public List<String> sequences() {
        return rows.stream().map(row -> row.replace("-", "")).toList();
    }

    /** Returns the column of each residue of one row. */
    public List<Column> columnsOf(int row) {
        String own = rows.get(row);
        int[] kinds = new int[own.length()];
        int[] depths = new int[own.length()];
        for (String other : rows) {
            for (int c = 0; c < kinds.length; c++) {
                int kind = other.charAt(c) == '-' ? 0 : STANDARD & (1 << (other.charAt(c) - 'A'));
                kinds[c] |= kind;
                depths[c] += Integer.signum(kind);
            }
        }
        return IntStream.range(0, kinds.length)
                .filter(c -> own.charAt(c) != '-')
                .mapToObj(c -> new Column(Integer.bitCount(kinds[c]), depths[c]))
                .toList();
    }

    public String toFasta() {
        return IntStream.range(0, rows.size())
                .mapToObj(r -> ">" + names.get(r) + "\n" + rows.get(r) + "\n")
                .collect(joining());
    }
}
