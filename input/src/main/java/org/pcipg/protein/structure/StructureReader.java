package org.pcipg.protein.structure;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.pcipg.io.InputException;
import org.pcipg.io.files.Decimals;
import org.pcipg.io.files.InputFile;
import org.pcipg.protein.Chain;
import org.pcipg.protein.Structure;

/** Collects the α-carbons of a structure's first model into chains, whichever format they come from. */
public final class StructureReader {
    /** One α-carbon as a file gives it. */
    private record Atom(
            int number, char insertion, String residue, boolean hetero, float occupancy, float b, float[] xyz) {
        boolean sameResidue(Atom other) {
            return number == other.number && insertion == other.insertion;
        }

        boolean linkedTo(Atom other) {
            float[] to = other.xyz;
            return Math.hypot(Math.hypot(xyz[0] - to[0], xyz[1] - to[1]), xyz[2] - to[2]) < Chain.LINK;
        }
    }

    private static final int MOST_REFERENCES = 20;

    private final Map<String, List<String>> references = new HashMap<>();
    private final Map<String, List<Atom>> chains = new LinkedHashMap<>();

    private @Nullable String firstModel;
    private boolean measured;

    private StructureReader() {}

    /** Reads a structure in whichever format its name says. */
    public static Structure read(InputFile file) throws IOException {
        StructureReader reader = new StructureReader();
        if (CifRow.isCif(file)) {
            reader.cif(file);
        } else {
            Pdb.read(file, reader);
        }
        try {
            return new Structure(file.name(), reader.chains(), Map.copyOf(reader.references), file.source("structure"));
        } catch (InputException e) {
            throw new InputException(file.name() + ": " + e.getMessage(), e);
        }
    }

    private void cif(InputFile file) throws IOException {
        // One table has the databases' entries, and another says which chains they are.
        Map<String, List<String>> entries = new HashMap<>();
        List<Map.Entry<String, String>> links = new ArrayList<>();
        Map<String, Consumer<CifRow>> takers = new HashMap<>();
        takers.put("atom_site", this::add);
        takers.put("exptl", row -> method(row.text("method")));
        takers.put("struct_ref_seq", row -> links.add(Map.entry(row.text("ref_id"), row.text("pdbx_strand_id"))));
        takers.put("struct_ref", row -> {
            List<String> names = List.of(row.text("pdbx_db_accession"), row.text("db_code"));
            entries.put(row.text("id"), row.text("db_name").equals("PDB") ? List.of() : names);
        });
        CifRow.read(file, takers);
        links.forEach(link -> refer(link.getValue(), entries.getOrDefault(link.getKey(), List.of())));
    }

    /**
     * Takes an atom if it is an α-carbon, and not calcium, under the author's names and numbers where the file has them.
     * Of a residue's alternate locations the most occupied stays; of equals, the first.
     */
    void add(CifRow row) {
        boolean alpha = row.either("label_atom_id", "auth_atom_id").equals("CA");
        String residue = alpha ? row.either("label_comp_id", "auth_comp_id") : "";
        if (!alpha || residue.equals("CA")) {
            return;
        }
        String model = row.text("pdbx_pdb_model_num");
        firstModel = Objects.requireNonNullElse(firstModel, model);
        if (!model.equals(firstModel)) {
            return;
        }
        int number = (int) number(row, row.either("auth_seq_id", "label_seq_id"), "residue number");
        float x = (float) number(row, row.either("cartn_x", ""), "x coordinate");
        float y = (float) number(row, row.either("cartn_y", ""), "y coordinate");
        float z = (float) number(row, row.either("cartn_z", ""), "z coordinate");
        float[] xyz = {x, y, z};
        float occupancy = (float) Decimals.parse(row.text("occupancy"));
        float b = (float) Decimals.parse(row.text("b_iso_or_equiv"));
        boolean hetero = row.text("group_pdb").equals("HETATM");
        Atom atom = new Atom(number, row.insertion(), residue, hetero, Float.isNaN(occupancy) ? 1 : occupancy, b, xyz);
        boolean alternate = !row.text("label_alt_id").isEmpty();
        List<Atom> atoms = chains.computeIfAbsent(row.chain(), chain -> new ArrayList<>());
        for (int i = atoms.size() - 1; i >= Math.max(0, atoms.size() - (alternate ? 20 : 1)); i--) {
            if (atoms.get(i).sameResidue(atom)) {
                if (atom.occupancy > atoms.get(i).occupancy) {
                    atoms.set(i, atom);
                }
                return;
            }
        }
        atoms.add(atom);
    }

    /** Adding zero makes -0 equal to 0. */
    private static double number(CifRow row, String text, String what) {
        double value = Decimals.parse(text);
        if (!(Math.abs(value) < 1e9)) {
            throw row.error().apply("the " + what + " is " + InputException.quote(text) + ", not a number");
        }
        return value + 0.0;
    }

    /** Notes a database's accessions or entry names for a chain. */
    void refer(String chain, List<String> names) {
        for (String name : names) {
            List<String> known = references.computeIfAbsent(chain, id -> new ArrayList<>());
            if (!name.isEmpty() && known.size() < MOST_REFERENCES && !known.contains(name)) {
                known.add(name);
            }
        }
    }

    /** Notes the method by which the file says that the structure was made. */
    void method(String method) {
        measured |= method.matches("(?is).*(diffraction|microscopy|crystallography|nmr).*");
    }

    private List<Chain> chains() {
        List<Chain> result = new ArrayList<>();
        chains.forEach((id, atoms) -> {
            IntStream kept = IntStream.range(0, firstModel(atoms)).filter(i -> inPolymer(atoms, i));
            result.add(chain(id, kept.mapToObj(atoms::get).toList()));
        });
        result.removeIf(chain -> chain.length() == 0);
        if (result.isEmpty()) {
            throw new InputException("no protein chain with Cα atoms was found");
        }
        return Plddt.sift(result, measured);
    }

    /**
     * Returns how many of a chain's atoms are of its first model. An ensemble that has lost its MODEL records has the chain
     * again in the same place, whereas a second subunit of the same name lies elsewhere.
     */
    private static int firstModel(List<Atom> atoms) {
        int period = IntStream.range(1, atoms.size() / 2 + 1)
                .filter(i -> atoms.get(i).sameResidue(atoms.get(0)))
                .findFirst()
                .orElse(0);
        long coinciding = IntStream.range(0, period)
                .filter(i -> atoms.get(i).linkedTo(atoms.get(period + i)))
                .count();
        return 3 * coinciding > period ? period : atoms.size();
    }

    /** A hetero group belongs to the chain if it is bonded to a neighbour. Otherwise it is a ligand. */
    private static boolean inPolymer(List<Atom> atoms, int i) {
        Atom atom = atoms.get(i);
        return !atom.hetero
                || (i > 0 && atom.linkedTo(atoms.get(i - 1)))
                || (i + 1 < atoms.size() && atom.linkedTo(atoms.get(i + 1)));
    }

    private static Chain chain(String id, List<Atom> atoms) {
        char[] letters = new char[atoms.size()];
        char[] insertions = new char[atoms.size()];
        int[] numbers = new int[atoms.size()];
        float[] xyz = new float[3 * atoms.size()];
        float[] bFactors = new float[atoms.size()];
        for (int i = 0; i < atoms.size(); i++) {
            Atom atom = atoms.get(i);
            letters[i] = AminoAcids.letter(atom.residue);
            insertions[i] = atom.insertion > ' ' && atom.insertion <= '~' ? atom.insertion : ' ';
            numbers[i] = atom.number;
            bFactors[i] = atom.b;
            System.arraycopy(atom.xyz, 0, xyz, 3 * i, 3);
        }
        String name = id.replaceAll("\\p{Cc}", "?");
        return new Chain(name, new String(letters), numbers, new String(insertions), xyz, bFactors);
    }
}
