package org.pcipg.protein.structure;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pcipg.io.InputException;
import org.pcipg.io.files.Decimals;
import org.pcipg.io.files.InputFile;

/** Reads α-carbons from mmCIF or BinaryCIF. The author's names and numbers are used where the file has them. */
final class CifReader implements CifTables.Visitor {
    private final InputFile file;
    private final Traces traces = new Traces();
    private @Nullable String firstModel;

    /** One table has the databases' entries, and another says which chains they are. */
    private final Map<String, List<String>> entries = new HashMap<>();

    private final List<Map.Entry<String, String>> links = new ArrayList<>();

    private CifReader(InputFile file) {
        this.file = file;
    }

    static Traces read(InputFile file) throws IOException {
        CifReader reader = new CifReader(file);
        visit(file, reader);
        for (Map.Entry<String, String> link : reader.links) {
            reader.entries
                    .getOrDefault(link.getKey(), List.of())
                    .forEach(name -> reader.traces.refer(link.getValue(), name));
        }
        return reader.traces;
    }

    static boolean isCif(InputFile file) {
        return file.hasExtension("(mm|b)?cif");
    }

    static void visit(InputFile file, CifTables.Visitor visitor) throws IOException {
        if (file.hasExtension("bcif")) {
            BinaryCif.read(file, List.of("atom_site", "exptl", "struct_ref", "struct_ref_seq"), visitor);
        } else {
            TextCif.read(file, visitor);
        }
    }

    @Override
    public @Nullable Consumer<CifTables.Values> table(String category, List<String> columns) {
        return switch (category) {
            case "atom_site" -> new Atoms(columns);
            case "exptl" -> row -> traces.method(row.text(columns.indexOf("method")));
            case "struct_ref" ->
                row -> {
                    if (!row.text(columns.indexOf("db_name")).equals("PDB")) {
                        entries.put(
                                row.text(columns.indexOf("id")),
                                List.of(
                                        row.text(columns.indexOf("pdbx_db_accession")),
                                        row.text(columns.indexOf("db_code"))));
                    }
                };
            case "struct_ref_seq" ->
                row -> links.add(
                        Map.entry(row.text(columns.indexOf("ref_id")), row.text(columns.indexOf("pdbx_strand_id"))));
            default -> null;
        };
    }

    private final class Atoms implements Consumer<CifTables.Values> {
        private final int name;
        private final int residue;
        private final int chain;
        private final int number;
        private final int[] xyz;
        private final int model;
        private final int insertion;
        private final int alternate;
        private final int occupancy;
        private final int bFactor;
        private final int group;

        Atoms(List<String> columns) {
            name = required(columns, "label_atom_id", "auth_atom_id");
            residue = required(columns, "label_comp_id", "auth_comp_id");
            chain = required(columns, "auth_asym_id", "label_asym_id");
            number = required(columns, "auth_seq_id", "label_seq_id");
            xyz = Stream.of("cartn_x", "cartn_y", "cartn_z")
                    .mapToInt(axis -> required(columns, axis))
                    .toArray();
            model = columns.indexOf("pdbx_pdb_model_num");
            insertion = columns.indexOf("pdbx_pdb_ins_code");
            alternate = columns.indexOf("label_alt_id");
            occupancy = columns.indexOf("occupancy");
            bFactor = columns.indexOf("b_iso_or_equiv");
            group = columns.indexOf("group_pdb");
        }

        private int required(List<String> columns, String... names) {
            return Stream.of(names)
                    .mapToInt(columns::indexOf)
                    .filter(column -> column >= 0)
                    .findFirst()
                    .orElseThrow(() -> file.error("the atom_site table has no column " + names[0]));
        }

        @Override
        public void accept(CifTables.Values row) {
            if (!row.text(name).equals("CA") || row.text(residue).equals("CA")) {
                return;
            }
            firstModel = Objects.requireNonNullElse(firstModel, row.text(model));
            if (row.text(model).equals(firstModel)) {
                traces.add(
                        new Traces.Atom(
                                row.text(chain),
                                (int) number(row, number),
                                (row.text(insertion) + " ").charAt(0),
                                row.text(residue),
                                row.text(group).equals("HETATM"),
                                row.text(occupancy).isEmpty() ? 1 : (float) number(row, occupancy),
                                (float) Decimals.parse(row.text(bFactor)),
                                (float) number(row, xyz[0]),
                                (float) number(row, xyz[1]),
                                (float) number(row, xyz[2])),
                        !row.text(alternate).isEmpty());
            }
        }

        private double number(CifTables.Values row, int column) {
            double value = Decimals.parse(row.text(column));
            if (!(Math.abs(value) < 1e9)) {
                throw row.error("an atom has " + InputException.quote(row.text(column)) + " where a number should be");
            }
            return value;
        }
    }
}
