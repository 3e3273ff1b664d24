package org.pcipg.protein.structure;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.pcipg.io.files.InputFile;

/** The PDB format, whose atoms are read as rows of mmCIF's table. */
final class Pdb {
    private static final List<String> NAMES = List.of("""
            group_pdb label_atom_id label_alt_id label_comp_id auth_asym_id auth_seq_id pdbx_pdb_ins_code
            cartn_x cartn_y cartn_z occupancy b_iso_or_equiv""".split("\\s+", -1));
    // Where each of those fields starts and ends in a line.
    private static final int[] STARTS = {0, 12, 16, 17, 21, 22, 26, 30, 38, 46, 54, 60};
    private static final int[] ENDS = {6, 16, 17, 20, 22, 26, 27, 38, 46, 54, 60, 66};
    private static final int CHAIN = NAMES.indexOf("auth_asym_id");
    private static final Map<String, Integer> COLUMNS = NAMES.stream().collect(toMap(name -> name, NAMES::indexOf));

    private Pdb() {}

    /** Reads the first model. */
    static void read(InputFile file, StructureReader structure) throws IOException {
        List<String> lines = lines(file).toList();
        for (int number = 1; number <= lines.size() && !lines.get(number - 1).startsWith("ENDMDL"); number++) {
            String line = lines.get(number - 1);
            if (line.length() < 54 && isAtom(line)) {
                throw file.error(number, "the atom record ends before its coordinates do");
            } else if ((line.startsWith(" CA ", 12) || line.startsWith("CA  ", 12)) && isAtom(line)) {
                structure.add(atom(file, number, line));
            } else if (line.startsWith("DBREF")) {
                structure.refer(field(line, 12, 13), references(line));
            } else if (line.startsWith("EXPDTA")) {
                structure.method(line);
            }
        }
    }

    /** Returns a file with scores as its B-factors. Anisotropic factors are left out, as they would contradict those. */
    static String copy(InputFile file, AtomFile.Scores scores) throws IOException {
        UnaryOperator<String> scored = line -> {
            String whole = line + " ".repeat(Math.max(0, 66 - line.length()));
            String value = atom(file, 0, whole.substring(0, 66)).score(scores);
            return whole.substring(0, 60) + " ".repeat(6 - value.length()) + value + whole.substring(66);
        };
        return lines(file)
                .filter(line -> !line.startsWith("ANISOU"))
                .map(line -> isAtom(line) ? scored.apply(line) : line)
                .collect(joining("\n", "", "\n"));
    }

    private static Stream<String> lines(InputFile file) throws IOException {
        String text = new String(file.stream().readAllBytes(), ISO_8859_1);
        return text.substring(text.startsWith("\u00ef\u00bb\u00bf") ? 3 : 0).lines();
    }

    private static boolean isAtom(String line) {
        return line.startsWith("ATOM  ") || line.startsWith("HETATM");
    }

    /** Simulation programs leave the chain blank, and name a segment instead. */
    private static CifRow atom(InputFile file, int number, String line) {
        boolean segment = field(line, 21, 22).isEmpty() && field(line, 72, 76).matches("[A-Za-z]\\w*");
        IntFunction<String> values = c -> segment && c == CHAIN ? field(line, 72, 76) : field(line, STARTS[c], ENDS[c]);
        return new CifRow(COLUMNS, values, problem -> file.error(number, problem));
    }

    /** DBREF has the accession and the entry name. DBREF1 and DBREF2 have one each, where they are too long for that. */
    private static List<String> references(String line) {
        return switch (field(line, 5, 6)) {
            case "1" -> List.of(field(line, 47, 67));
            case "2" -> List.of(field(line, 18, 40));
            default -> line.startsWith("PDB", 26) ? List.of() : List.of(field(line, 33, 41), field(line, 42, 54));
        };
    }

    private static String field(String line, int from, int to) {
        return from >= line.length()
                ? ""
                : line.substring(from, Math.min(to, line.length())).strip();
    }
}
