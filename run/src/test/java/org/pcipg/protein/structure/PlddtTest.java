package org.pcipg.protein.structure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pcipg.Pcipg;
import org.pcipg.Samples;
import org.pcipg.graph.Graph;
import org.pcipg.network.Network;
import org.pcipg.protein.Chain;
import org.pcipg.protein.Chains;
import org.pcipg.protein.Structure;
import org.pcipg.run.RunFolder;
import org.pcipg.simulation.Coils;

class PlddtTest {
    private static final Chain COIL = Coils.coil(150, new Random(1));

    @TempDir
    Path folder;

    /** The coil, with a value that follows each residue's contacts, of which up to 10 count. */
    private static Chain valued(double start, double slope) {
        Graph contacts = ContactGraph.of(COIL);
        float[] values = new float[COIL.length()];
        for (int i = 0; i < values.length; i++) {
            values[i] = (float) (start + slope * Math.min(10, contacts.degree(i)));
        }
        return COIL.withPlddt(values);
    }

    private float[] read(String name, String text) {
        return Structure.read(Samples.write(folder, name, text)).chains().get(0).plddt();
    }

    @ParameterizedTest
    @CsvSource({"'', 40, 5", "'', 0.4, 0.05", "EXPDTA    THEORETICAL MODEL, 40, 5"})
    void confidenceIsKeptOnAScaleToAHundred(String header, double start, double slope) {
        assertThat(read("a.pdb", header + "\n" + Models.pdb(valued(start, slope))))
                .containsExactly(valued(40, 5).plddt(), within(1e-3f));
    }

    @ParameterizedTest
    @CsvSource({"'', 90, -5", "'', 77, 0", "'', 80, 5", "'', 0, 0.4", "EXPDTA    X-RAY DIFFRACTION, 40, 5"})
    void bFactorsAndScoresAreNotTakenForIt(String header, double start, double slope) {
        assertThat(read("a.pdb", header + "\n" + Models.pdb(valued(start, slope))))
                .isEmpty();
    }

    @Test
    void mmcifIsReadAlike() throws IOException {
        float[] plddt = valued(40, 5).plddt();
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        AtomFile.trace(COIL, (chain, residue) -> plddt[Integer.parseInt(residue) - 1])
                .writeTo(out);
        String text = out.toString(StandardCharsets.ISO_8859_1);
        assertThat(read("a.cif", text)).containsExactly(plddt);
        assertThat(read("b.cif", text + "_exptl.method 'ELECTRON MICROSCOPY'\n"))
                .isEmpty();
    }

    @Test
    void aRunKeepsIt() {
        Network network =
                Network.builder().add("A", "B").add("B", "C").add("A", "C").build();
        Chains chains = Chains.of(List.of(COIL, valued(40, 5), Chain.NONE));
        RunFolder.write(new Pcipg().predict(network, chains), folder.resolve("run"));
        assertThat(RunFolder.read(folder.resolve("run")).chains().list())
                .extracting(Chain::plddt)
                .containsExactly(new float[0], valued(40, 5).plddt(), new float[0]);
    }
}
