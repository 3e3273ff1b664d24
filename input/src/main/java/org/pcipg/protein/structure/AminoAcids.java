package org.pcipg.protein.structure;

import static java.util.stream.Collectors.toMap;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Residue names. */
public final class AminoAcids {
    /** The twenty standard residues by letter. Any other is {@code X}. */
    public static final String LETTERS = "ACDEFGHIKLMNPQRSTVWY";

    /** For each letter: its code, then the codes of its usual modified and protonated forms. */
    private static final List<String> CODES = List.of(
            "ALA DAL AIB MAA ABA",
            "CYS CSO CSD CME CSX CSS OCS CAS CAF SMC SNC YCM SEC DCY CYX CYM",
            "ASP DAS IAS BFD PHD ASH",
            "GLU CGU DGL GLH",
            "PHE DPN MEA",
            "GLY SAR",
            "HIS HIC NEP MHS DHI HID HIE HIP HSD HSE HSP",
            "ILE DIL",
            "LYS MLY MLZ M3L ALY KCX LLP PYL DLY LYN",
            "LEU DLE MLE NLE",
            "MET MSE FME CXM SME MHO MED",
            "ASN MEN DSG",
            "PRO HYP DPR",
            "GLN PCA DGN",
            "ARG DAR AGM CIR",
            "SER SEP DSN SAC",
            "THR TPO DTH",
            "VAL DVA MVA",
            "TRP DTR TRO",
            "TYR PTR TYS DTY TPQ");

    private static final Map<String, Character> BY_CODE = CODES.stream()
            .flatMap(line ->
                    Stream.of(line.split(" ", -1)).map(code -> Map.entry(code, LETTERS.charAt(CODES.indexOf(line)))))
            .collect(toMap(Map.Entry::getKey, Map.Entry::getValue));

    private AminoAcids() {}

    /** Returns the letter for a three-letter code, a modified residue giving its parent's, or else {@code X}. */
    public static char letter(String code) {
        return BY_CODE.getOrDefault(code, 'X');
    }

    /** Returns the three-letter code of a standard residue, or else {@code UNK}. */
    public static String code(char letter) {
        int kind = LETTERS.indexOf(letter);
        return kind < 0 ? "UNK" : CODES.get(kind).substring(0, 3);
    }
}
