package org.pcipg.bench;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.biojava.nbio.structure.Atom;
import org.biojava.nbio.structure.Element;
import org.biojava.nbio.structure.Group;
import org.biojava.nbio.structure.chem.ChemCompGroupFactory;
import org.biojava.nbio.structure.chem.ReducedChemCompProvider;
import org.biojava.nbio.structure.io.PDBFileParser;
import org.biojava.nbio.structure.io.cif.CifStructureConverter;
import org.jspecify.annotations.Nullable;
import org.pcipg.internal.input.structure.AminoAcids;
import org.pcipg.internal.input.structure.ContactGraph;
import org.pcipg.internal.input.structure.StructureSet;
import org.pcipg.protein.Chain;
import org.pcipg.protein.Structure;

/** Our structure readers beside BioJava's: every residue and Cα of every file under a folder, and then the time taken. */
final class StructureReading {
    private static final int ROUNDS = 4;

    /** A residue's letter and its Cα. */
    private record Residue(char letter, double x, double y, double z) {
        boolean isAt(Residue other) {
            return Math.abs(x - other.x) + Math.abs(y - other.y) + Math.abs(z - other.z) < 1e-3;
        }
    }

    private int agreed;

    void run(Path folder) {
        ChemCompGroupFactory.setChemCompProvider(new ReducedChemCompProvider()); // the default one downloads
        try (Stream<Path> walk = Files.walk(folder)) {
            List<Path> files = walk.filter(file -> StructureSet.isStructure(file.toString()))
                    .sorted()
                    .toList();
            List<Path> shared = files.stream().filter(this::compare).toList();
            Bench.print("%d files; %d residues agree in letter and position", files.size(), agreed);
            time("PDB", shared.stream().filter(StructureReading::isPdb).toList());
            time("CIF", shared.stream().filter(file -> !isPdb(file)).toList());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Prints any difference, and returns whether both read the file. */
    private boolean compare(Path file) {
        Map<String, Residue> ours;
        Map<String, Residue> theirs;
        try {
            ours = ours(Structure.read(file));
            theirs = theirs(biojava(file));
        } catch (RuntimeException e) {
            Bench.print("%s: %s", file.getFileName(), e);
            return false;
        }
        Map<String, List<String>> differences = new TreeMap<>();
        for (String key : Stream.concat(ours.keySet().stream(), theirs.keySet().stream())
                .distinct()
                .toList()) {
            String difference = difference(ours.get(key), theirs.get(key));
            if (difference.isEmpty()) {
                agreed++;
            } else {
                differences
                        .computeIfAbsent(difference, kind -> new ArrayList<>())
                        .add(key);
            }
        }
        differences.forEach((kind, keys) ->
                Bench.print("%s: %d %s, such as %s", file.getFileName(), keys.size(), kind, keys.get(0)));
        return true;
    }

    private static String difference(@Nullable Residue ours, @Nullable Residue theirs) {
        if (ours == null || theirs == null) {
            return ours == null ? "only in BioJava" : "only in pcipg";
        }
        if (!ours.isAt(theirs)) {
            return "at another position";
        }
        return ours.letter == theirs.letter ? "" : "with another letter";
    }

    private static Map<String, Residue> ours(Structure structure) {
        Map<String, Residue> residues = new LinkedHashMap<>();
        for (Chain chain : structure.chains()) {
            int[] numbers = chain.numbers();
            float[] xyz = chain.coordinates();
            for (int i = 0; i < numbers.length; i++) {
                String key =
                        (chain.id() + ":" + numbers[i] + chain.insertionCodes().charAt(i)).strip();
                residues.put(key, new Residue(chain.sequence().charAt(i), xyz[3 * i], xyz[3 * i + 1], xyz[3 * i + 2]));
            }
        }
        return residues;
    }

    private static Map<String, Residue> theirs(org.biojava.nbio.structure.Structure structure) {
        Map<String, Residue> residues = new LinkedHashMap<>();
        for (org.biojava.nbio.structure.Chain chain : structure.getChains(0)) {
            for (Group group : chain.getAtomGroups()) {
                Atom atom = group.getAtom("CA");
                if (atom != null && atom.getElement() != Element.Ca) {
                    String key = chain.getName().strip() + ":" + group.getResidueNumber();
                    residues.putIfAbsent(
                            key,
                            new Residue(AminoAcids.letter(group.getPDBName()), atom.getX(), atom.getY(), atom.getZ()));
                }
            }
        }
        return residues;
    }

    private static boolean isPdb(Path file) {
        return file.toString().matches(".*\\.pdb(\\.gz)?");
    }

    private static org.biojava.nbio.structure.Structure biojava(Path path) {
        try (InputStream raw = Files.newInputStream(path);
                InputStream in = path.toString().endsWith(".gz") ? new GZIPInputStream(raw, 1 << 16) : raw) {
            return isPdb(path) ? new PDBFileParser().parsePDBFile(in) : CifStructureConverter.fromInputStream(in);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void time(String format, List<Path> files) {
        double ours = fastest(
                () -> files.forEach(file -> Structure.read(file).chains().forEach(ContactGraph::of)));
        double theirs = fastest(() -> files.forEach(StructureReading::biojava));
        Bench.print(
                "%s, %d files: to contact graphs %.3f s, BioJava's parse %.3f s, %.1f times",
                format, files.size(), ours, theirs, theirs / ours);
    }

    private static double fastest(Runnable job) {
        return GemmSpeed.fastest(ROUNDS, job) / 1e9;
    }
}
