package org.pcipg.protein.structure;

import java.io.IOException;
import java.util.List;
import org.pcipg.io.files.InputFile;
import org.pcipg.protein.Chain;
import org.pcipg.protein.Structure;

/** Reads a structure in whichever format its name says. */
public final class StructureReader {
    private StructureReader() {}

    public static Structure read(InputFile file) throws IOException {
        Traces traces = CifReader.isCif(file) ? CifReader.read(file) : PdbReader.read(file);
        List<Chain> chains = traces.chains(file);
        if (chains.isEmpty()) {
            throw file.error("no protein chain with Cα atoms was found");
        }
        return new Structure(file.name(), List.copyOf(chains), traces.references(), file.source("structure"));
    }
}
