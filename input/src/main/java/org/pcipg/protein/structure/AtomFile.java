package org.pcipg.protein.structure;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Path;
import org.pcipg.io.FileContent;
import org.pcipg.io.files.Decimals;
import org.pcipg.io.files.InputFile;
import org.pcipg.protein.Chain;
import org.pcipg.protein.Structure;

/** A structure file with all its atoms, kept so that it can be written again with a score as each atom's B-factor. */
public final class AtomFile {
    /** A value from 0 to 999.99 for any residue. */
    public interface Scores {
        /** The residue is as {@link Chain#residue} gives it. */
        double of(String chain, String residue);
    }

    private static final int B_START = 60;
    private static final int B_END = 66;

    private final String name;
    private final byte[] bytes;
    private final boolean cif;
    private final Structure structure;

    private AtomFile(InputFile file) throws IOException {
        name = file.name();
        bytes = file.stream().readAllBytes();
        cif = CifReader.isCif(file);
        Structure read = reread(StructureReader::read);
        structure = new Structure(name, read.chains(), read.references(), file.source("structure"));
    }

    public static AtomFile read(Path path) {
        return InputFile.read(path, Structure.MAX_BYTES, AtomFile::new);
    }

    public Structure structure() {
        return structure;
    }

    /** The extension that suits the {@link #copy}. */
    public String extension() {
        return cif ? "cif" : "pdb";
    }

    /** Returns a PDB file whole, and of mmCIF or BinaryCIF the table of atoms as mmCIF. */
    public FileContent copy(Scores scores) {
        return out ->
                out.write((cif ? reread(file -> CifWriter.copy(file, scores)) : pdb(scores)).getBytes(ISO_8859_1));
    }

    /** Returns a chain's Cα atoms as mmCIF. */
    public static FileContent trace(Chain chain, Scores scores) {
        return out -> out.write(CifWriter.trace(chain, scores).getBytes(ISO_8859_1));
    }

    private <T> T reread(InputFile.Reader<T> reader) {
        return InputFile.read(name, bytes, Structure.MAX_BYTES, reader);
    }

    /** Anisotropic factors are left out, as they would contradict the new ones. */
    private String pdb(Scores scores) {
        return new String(bytes, ISO_8859_1)
                .replaceFirst("^\u00ef\u00bb\u00bf", "")
                .lines()
                .filter(line -> !line.startsWith("ANISOU"))
                .map(line -> line.startsWith("ATOM  ") || line.startsWith("HETATM") ? scored(line, scores) : line)
                .collect(joining("\n", "", "\n"));
    }

    private static String scored(String record, Scores scores) {
        String line = record + " ".repeat(Math.max(0, B_END - record.length()));
        double number = Decimals.parse(line.substring(22, 26).strip());
        String value = CifWriter.fixed(
                scores.of(line.substring(21, 22).strip(), Chain.label((int) number, line.charAt(26))), 2);
        return line.substring(0, B_START)
                + " ".repeat(B_END - B_START - value.length())
                + value
                + line.substring(B_END);
    }
}
