package org.pcipg.bench;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.file.Path;
import java.util.List;
import org.pcipg.internal.base.io.InputFile;
import org.pcipg.protein.Chain;
import org.pcipg.protein.Structure;

/** A predicted chain from a PDB file, whose B-factors are its pLDDT. */
record AlphaFoldModel(Chain chain, float[] plddt) {
    static AlphaFoldModel read(Path path) {
        List<String> alphas = InputFile.read(
                        path, file -> new String(file.stream().readAllBytes(), ISO_8859_1))
                .lines()
                .filter(line -> line.startsWith("ATOM") && line.startsWith(" CA ", 12))
                .toList();
        float[] plddt = new float[alphas.size()];
        for (int i = 0; i < plddt.length; i++) {
            plddt[i] = Float.parseFloat(alphas.get(i).substring(60, 66));
        }
        return new AlphaFoldModel(Structure.read(path).chains().get(0), plddt);
    }
}
