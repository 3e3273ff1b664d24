package org.pcipg.protein.structure;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.pcipg.io.FileContent;
import org.pcipg.io.files.InputFile;
import org.pcipg.protein.Chain;
import org.pcipg.protein.Structure;

/** A structure file with all its atoms, kept so that it can be written again with a score as each atom's B-factor. */
public record AtomFile(Structure structure, byte[] bytes, boolean cif) {
    /** Spelt as in the dictionary, since not every program ignores letter case as CIF says that it should. */
    private static final List<String> COLUMNS = List.of("""
        group_PDB id type_symbol label_atom_id label_alt_id label_comp_id label_asym_id label_entity_id label_seq_id
        pdbx_PDB_ins_code Cartn_x Cartn_y Cartn_z occupancy pdbx_formal_charge
        auth_seq_id auth_comp_id auth_asym_id auth_atom_id pdbx_PDB_model_num""".split("\\s+", -1));

    private static final Pattern BARE = Pattern.compile("(?i)(?!data_|loop_|save_|stop_|global_)[a-z0-9+-][^\\s'\"]*");

    /** A value from 0 to 999.99 for any residue. */
    public interface Scores {
        /** The residue is as {@link Chain#residue} gives it. */
        double of(String chain, String residue);
    }

    public static AtomFile read(Path path) {
        return InputFile.read(path, Structure.MAX_BYTES, file -> {
            byte[] bytes = file.peek(Structure.MAX_BYTES + 1);
            return new AtomFile(StructureReader.read(file), bytes, CifRow.isCif(file));
        });
    }

    /** The extension that suits the {@link #copy}. */
    public String extension() {
        return cif ? "cif" : "pdb";
    }

    /** Returns a PDB file whole, and of mmCIF or BinaryCIF the table of atoms as mmCIF. */
    public FileContent copy(Scores scores) {
        InputFile.Reader<String> scored = file -> cif ? atoms(file, scores) : Pdb.copy(file, scores);
        return out -> out.write(InputFile.read(structure.name(), bytes, Structure.MAX_BYTES, scored)
                .getBytes(ISO_8859_1));
    }

    private static String atoms(InputFile file, Scores scores) throws IOException {
        Map<String, String> kept = new LinkedHashMap<>();
        StringBuilder rows = new StringBuilder();
        CifRow.read(file, Map.of("atom_site", atom -> {
            if (rows.isEmpty()) {
                COLUMNS.forEach(name -> kept.put(name, name.toLowerCase(Locale.ROOT)));
                kept.values().retainAll(atom.columns().keySet());
            }
            kept.values().forEach(name -> rows.append(quoted(atom.text(name))).append(' '));
            rows.append(atom.score(scores)).append('\n');
        }));
        return table(kept.keySet(), rows);
    }

    /** Returns a chain's Cα atoms as mmCIF. */
    public static FileContent trace(Chain chain, Scores scores) {
        StringBuilder rows = new StringBuilder();
        float[] xyz = chain.coordinates();
        int[] numbers = chain.numbers();
        for (int i = 0; i < numbers.length; i++) {
            String code = AminoAcids.code(chain.sequence().charAt(i));
            String insertion = quoted(chain.insertionCodes().substring(i, i + 1).strip());
            String at = fixed(xyz[3 * i], 3) + " " + fixed(xyz[3 * i + 1], 3) + " " + fixed(xyz[3 * i + 2], 3);
            rows.append("ATOM " + (i + 1) + " C CA . " + code + " A 1 " + (i + 1) + " " + insertion + " " + at + " 1 ? "
                    + numbers[i] + " " + code + " " + quoted(chain.id()) + " CA 1 "
                    + fixed(scores.of(chain.id(), chain.residue(i)), 2) + "\n");
        }
        return out -> out.write(table(COLUMNS, rows).getBytes(ISO_8859_1));
    }

    private static String table(Collection<String> columns, CharSequence rows) {
        String headings =
                columns.stream().map(name -> "_atom_site." + name + "\n").collect(joining());
        return "data_scored\n#\nloop_\n" + headings + "_atom_site.B_iso_or_equiv\n" + rows + "#\n";
    }

    private static String quoted(String value) {
        if (value.isEmpty() || BARE.matcher(value).matches()) {
            return value.isEmpty() ? "." : value;
        }
        return value.contains("\"") || value.contains("\n") ? "\n;" + value + "\n;\n" : '"' + value + '"';
    }

    static String fixed(double value, int places) {
        return BigDecimal.valueOf(Math.round(value * Math.pow(10, places)), places)
                .toPlainString();
    }
}
