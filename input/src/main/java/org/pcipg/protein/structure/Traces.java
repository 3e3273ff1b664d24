package org.pcipg.protein.structure;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.pcipg.io.InputException;
import org.pcipg.io.files.InputFile;
import org.pcipg.protein.Chain;

/** Collects the α-carbons of a structure's first model into chains, whichever format they come from. */
final class Traces {
    /** One α-carbon as a file gives it. */
    record Atom(
            String chain,
            int number,
            char insertion,
            String residue,
            boolean hetero,
            float occupancy,
            float bFactor,
            float x,
            float y,
            float z) {
        boolean sameResidue(Atom other) {
            return number == other.number && insertion == other.insertion;
        }

        boolean linkedTo(Atom other) {
            return Math.hypot(Math.hypot(x - other.x, y - other.y), z - other.z) < Chain.LINK;
        }
    }

    private static final int MOST_REFERENCES = 20;

    private final Map<String, List<String>> references = new HashMap<>();
    private final Map<String, List<Atom>> chains = new LinkedHashMap<>();

    private boolean measured;

    /** Adds an atom named CA. Of a residue's alternate locations the most occupied stays; of equals, the first. */
    void add(Atom atom, boolean alternate) {
        if (atom.residue.equals("CA")) { // calcium
            return;
        }
        List<Atom> atoms = chains.computeIfAbsent(atom.chain, chain -> new ArrayList<>());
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

    /** Notes a database's accession or entry name for a chain. */
    void refer(String chain, String reference) {
        List<String> known = references.computeIfAbsent(chain, id -> new ArrayList<>());
        if (!reference.isEmpty() && known.size() < MOST_REFERENCES && !known.contains(reference)) {
            known.add(reference);
        }
    }

    /** Notes the method by which the file says that the structure was made. */
    void method(String method) {
        measured |= method.matches("(?is).*(diffraction|microscopy|crystallography|nmr).*");
    }

    Map<String, List<String>> references() {
        return Collections.unmodifiableMap(references);
    }

    List<Chain> chains(InputFile file) {
        List<Chain> result = new ArrayList<>();
        chains.forEach((id, atoms) -> {
            List<Atom> residues = IntStream.range(0, firstModel(atoms))
                    .filter(i -> inPolymer(atoms, i))
                    .mapToObj(atoms::get)
                    .toList();
            if (residues.size() > Chain.MAX_RESIDUES) {
                throw file.error("a chain may have at most " + Chain.MAX_RESIDUES + " residues");
            }
            if (!residues.isEmpty()) {
                result.add(chain(id, residues));
            }
        });
        try {
            return Plddt.sift(result, measured);
        } catch (InputException e) {
            throw new InputException(file.name() + ": " + e.getMessage(), e);
        }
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
            bFactors[i] = atom.bFactor;
            xyz[3 * i] = atom.x;
            xyz[3 * i + 1] = atom.y;
            xyz[3 * i + 2] = atom.z;
        }
        return new Chain(id.replaceAll("\\p{Cc}", "?"), new String(letters), numbers, new String(insertions), xyz)
                .withPlddt(bFactors);
    }
}
