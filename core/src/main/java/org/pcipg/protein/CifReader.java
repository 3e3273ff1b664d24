package org.pcipg.protein;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.pcipg.io.Decimals;
import org.pcipg.io.InputException;
import org.pcipg.io.InputFile;
import org.rcsb.cif.CifIO;
import org.rcsb.cif.model.Block;
import org.rcsb.cif.model.Category;
import org.rcsb.cif.model.Column;
import org.rcsb.cif.model.ValueKind;

/** Reads α-carbons from mmCIF or BinaryCIF. The author's names and numbers are used where the file has them. */
final class CifReader {
    private final InputFile file;
    private final Category atoms;

    private CifReader(InputFile file, Category atoms) {
        this.file = file;
        this.atoms = atoms;
    }

    static Traces read(InputFile file) throws IOException {
        byte[] bytes = file.stream().readAllBytes();
        try {
            Block block = CifIO.readFromInputStream(new ByteArrayInputStream(bytes))
                    .getBlocks()
                    .get(0);
            Traces traces = new CifReader(file, block.getCategory("atom_site")).traces();
            refer(block.getCategory("struct_ref"), block.getCategory("struct_ref_seq"), traces);
            return traces;
        } catch (InputException e) {
            throw e;
        } catch (RuntimeException e) { // the library reports damage through many kinds of exception
            throw new InputException(file.name() + ": not a readable CIF file (" + e.getMessage() + ")", e);
        }
    }

    /** One table has the databases' entries, and the other says which chains they are. */
    private static void refer(Category entries, Category chains, Traces traces) {
        Map<String, Integer> rows = new HashMap<>();
        for (int row = 0; row < entries.getRowCount(); row++) {
            rows.put(text(entries.getColumn("id"), row), row);
        }
        for (int link = 0; link < chains.getRowCount(); link++) {
            Integer row = rows.get(text(chains.getColumn("ref_id"), link));
            if (row != null && !text(entries.getColumn("db_name"), row).equals("PDB")) {
                String chain = text(chains.getColumn("pdbx_strand_id"), link);
                traces.refer(chain, text(entries.getColumn("pdbx_db_accession"), row));
                traces.refer(chain, text(entries.getColumn("db_code"), row));
            }
        }
    }

    private Traces traces() {
        if (!atoms.isDefined()) {
            return new Traces();
        }
        Column<?> name = required("label_atom_id", "auth_atom_id");
        Column<?> residue = required("label_comp_id", "auth_comp_id");
        Column<?> chain = required("auth_asym_id", "label_asym_id");
        Column<?> number = required("auth_seq_id", "label_seq_id");
        Column<?> x = required("Cartn_x");
        Column<?> y = required("Cartn_y");
        Column<?> z = required("Cartn_z");
        Column<?> model = atoms.getColumn("pdbx_PDB_model_num");
        Column<?> insertion = atoms.getColumn("pdbx_PDB_ins_code");
        Column<?> alternate = atoms.getColumn("label_alt_id");
        Column<?> occupancy = atoms.getColumn("occupancy");
        Column<?> group = atoms.getColumn("group_PDB");
        String firstModel = text(model, 0);
        Traces traces = new Traces();
        for (int row = 0; row < atoms.getRowCount(); row++) {
            if (text(name, row).equals("CA")
                    && text(model, row).equals(firstModel)
                    && !text(residue, row).equals("CA")) {
                traces.add(
                        new Traces.Atom(
                                text(chain, row),
                                (int) number(number, row),
                                (text(insertion, row) + " ").charAt(0),
                                text(residue, row),
                                text(group, row).equals("HETATM"),
                                text(occupancy, row).isEmpty() ? 1 : (float) number(occupancy, row),
                                (float) number(x, row),
                                (float) number(y, row),
                                (float) number(z, row)),
                        !text(alternate, row).isEmpty());
            }
        }
        return traces;
    }

    private Column<?> required(String... names) {
        for (String name : names) {
            if (atoms.getColumn(name).isDefined()) {
                return atoms.getColumn(name);
            }
        }
        throw file.error("the atom_site table has no column " + names[0]);
    }

    private static String text(Column<?> column, int row) {
        return column.isDefined() && column.getValueKind(row) == ValueKind.PRESENT ? column.getStringData(row) : "";
    }

    private double number(Column<?> column, int row) {
        double value = Decimals.parse(text(column, row));
        if (!(Math.abs(value) < 1e9)) {
            throw file.error("atom " + (row + 1) + " has " + InputException.quote(text(column, row)) + " for "
                    + column.getColumnName() + ", not a number");
        }
        return value;
    }
}
