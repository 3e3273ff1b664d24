package org.pcipg.protein.structure;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import org.pcipg.io.files.Decimals;
import org.pcipg.io.files.InputFile;
import org.pcipg.protein.Chain;

/** Writes a table of atoms as mmCIF, with scores as their B-factors. */
final class CifWriter {
    /** Spelt as in the dictionary, since not every program ignores letter case as CIF says that it should. */
    private static final List<String> COLUMNS = List.of(
            "group_PDB",
            "id",
            "type_symbol",
            "label_atom_id",
            "label_alt_id",
            "label_comp_id",
            "label_asym_id",
            "label_entity_id",
            "label_seq_id",
            "pdbx_PDB_ins_code",
            "Cartn_x",
            "Cartn_y",
            "Cartn_z",
            "occupancy",
            "pdbx_formal_charge",
            "auth_seq_id",
            "auth_comp_id",
            "auth_asym_id",
            "auth_atom_id",
            "pdbx_PDB_model_num");

    private static final Pattern BARE = Pattern.compile("(?i)(?!data_|loop_|save_|stop_|global_)[a-z0-9+-][^\\s'\"]*");

    private final StringBuilder text = new StringBuilder("data_scored\n");

    private CifWriter() {}

    static String copy(InputFile file, AtomFile.Scores scores) throws IOException {
        CifWriter writer = new CifWriter();
        CifReader.visit(
                file, (category, columns) -> category.equals("atom_site") ? writer.copier(columns, scores) : null);
        return writer.text + "#\n";
    }

    static String trace(Chain chain, AtomFile.Scores scores) {
        CifWriter writer = new CifWriter();
        writer.start(COLUMNS);
        float[] xyz = chain.coordinates();
        int[] numbers = chain.numbers();
        String id = quoted(chain.id());
        for (int i = 0; i < numbers.length; i++) {
            String place = Integer.toString(i + 1);
            String code = AminoAcids.code(chain.sequence().charAt(i));
            String insertion = quoted(chain.insertionCodes().substring(i, i + 1).strip());
            String at = fixed(xyz[3 * i], 3) + " " + fixed(xyz[3 * i + 1], 3) + " " + fixed(xyz[3 * i + 2], 3);
            writer.row(
                    "ATOM " + place + " C CA . " + code + " A 1 " + place + " " + insertion + " " + at + " 1 ? "
                            + numbers[i] + " " + code + " " + id + " CA 1",
                    scores.of(chain.id(), chain.residue(i)));
        }
        return writer.text + "#\n";
    }

    private Consumer<CifTables.Values> copier(List<String> columns, AtomFile.Scores scores) {
        ToIntFunction<String> find = name -> columns.indexOf(name.toLowerCase(Locale.ROOT));
        List<String> kept =
                COLUMNS.stream().filter(name -> find.applyAsInt(name) >= 0).toList();
        int[] places = kept.stream().mapToInt(find).toArray();
        int chain = find.applyAsInt(kept.contains("auth_asym_id") ? "auth_asym_id" : "label_asym_id");
        int number = find.applyAsInt(kept.contains("auth_seq_id") ? "auth_seq_id" : "label_seq_id");
        int insertion = find.applyAsInt("pdbx_PDB_ins_code");
        start(kept);
        return atom -> row(
                Arrays.stream(places)
                        .mapToObj(column -> quoted(atom.text(column)))
                        .collect(joining(" ")),
                scores.of(
                        atom.text(chain),
                        Chain.label((int) Decimals.parse(atom.text(number)), (atom.text(insertion) + " ").charAt(0))));
    }

    private void start(List<String> columns) {
        text.append("#\nloop_\n");
        columns.forEach(name -> text.append("_atom_site.").append(name).append('\n'));
        text.append("_atom_site.B_iso_or_equiv\n");
    }

    private void row(String values, double score) {
        text.append(values).append(' ').append(fixed(score, 2)).append('\n');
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
