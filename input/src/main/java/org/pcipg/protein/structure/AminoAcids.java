package org.pcipg.protein.structure;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.pcipg.io.files.Resources;
import org.pcipg.protein.Descriptors;

/** Residue names. */
public final class AminoAcids {
    /** The twenty standard residues by letter. Any other is {@code X}. */
    public static final String LETTERS = "ACDEFGHIKLMNPQRSTVWY";

    /** A header, then for each residue: its code, its letter, the codes of its usual modified and protonated forms, and its descriptors. */
    public static final List<String[]> TABLE = Resources.text(Descriptors.class, "residue-descriptors.tsv")
            .lines()
            .filter(line -> !line.startsWith("#"))
            .map(line -> line.split("\t", -1))
            .toList();

    private static final Map<String, Character> BY_CODE = new HashMap<>();
    private static final Map<Character, String> BY_LETTER = new HashMap<>();

    static {
        for (String[] row : TABLE.subList(1, TABLE.size())) {
            BY_LETTER.put(row[1].charAt(0), row[0]);
            Stream.of((row[0] + " " + row[2]).split(" ", -1)).forEach(code -> BY_CODE.put(code, row[1].charAt(0)));
        }
    }

    private AminoAcids() {}

    /** Returns the letter for a three-letter code, a modified residue giving its parent's, or else {@code X}. */
    public static char letter(String code) {
        return BY_CODE.getOrDefault(code, 'X');
    }

    /** Returns the three-letter code of a standard residue, or else {@code UNK}. */
    public static String code(char letter) {
        return BY_LETTER.getOrDefault(letter, "UNK");
    }
}
