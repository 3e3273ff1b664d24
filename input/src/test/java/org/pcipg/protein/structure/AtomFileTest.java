package org.pcipg.protein.structure;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pcipg.Samples;
import org.pcipg.protein.Chain;
import org.pcipg.protein.Structure;

class AtomFileTest {
    private static final AtomFile.Scores SCORES = (chain, residue) ->
            Map.of("A:52", 5.0, "A:52A", 100.0, "BB:-1", 12.345).getOrDefault(chain + ":" + residue, 0.0);

    @TempDir
    Path folder;

    private String copy(String name, String text) throws IOException {
        return new String(
                Samples.bytes(AtomFile.read(Samples.write(folder, name, text)).copy(SCORES)), UTF_8);
    }

    @Test
    void onlyTheBFactorsOfAPdbFileChange() throws IOException {
        assertThat(copy("in.pdb", """
                HEADER    TEST
                ATOM      1  N   GLY A  52       0.000   1.000   0.000  1.00 77.00           N
                ANISOU    1  N   GLY A  52     2406   1892   1614    198    519   -328       N
                ATOM      2  CA  GLY A  52       0.000   0.000   0.000  1.00 77.00           C
                ATOM      3  CA  ALA A  52A      3.800   0.000   0.000
                HETATM    4  O   HOH A 301       9.000   0.000   0.000  1.00 30.00           O
                """)).isEqualTo("""
                HEADER    TEST
                ATOM      1  N   GLY A  52       0.000   1.000   0.000  1.00  5.00           N
                ATOM      2  CA  GLY A  52       0.000   0.000   0.000  1.00  5.00           C
                ATOM      3  CA  ALA A  52A      3.800   0.000   0.000      100.00
                HETATM    4  O   HOH A 301       9.000   0.000   0.000  1.00  0.00           O
                """);
    }

    @Test
    void anMmcifWithoutBFactorsGetsThem() throws IOException {
        String columns = Stream.of(
                        "label_atom_id label_comp_id label_asym_id label_seq_id pdbx_PDB_ins_code Cartn_x Cartn_y Cartn_z"
                                .split(" ", -1))
                .map(name -> "_atom_site." + name + "\n")
                .collect(joining());
        assertThat(copy(
                        "in.cif",
                        "data_x\nloop_\n" + columns
                                + "CA GLY A 52 ? 0 0 0\nCA ALA A 52 A 3.8 0 0\n\"O5'\" DA BB -1 ? 1 2 -3\n"))
                .isEqualTo(
                        "data_scored\n#\nloop_\n" + columns + "_atom_site.B_iso_or_equiv\n"
                                + "CA GLY A 52 . 0 0 0 5.00\nCA ALA A 52 A 3.8 0 0 100.00\n\"O5'\" DA BB -1 . 1 2 -3 12.35\n#\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"A", "", "_x y"})
    void aTraceReadsBack(String id) throws IOException {
        Chain chain = new Chain(
                id, "GXW", new int[] {-1, 52, 52}, "  A", new float[] {0, 0, 0, 3.8f, 0, 0, 3.8f, -3.801f, 0});
        Path file = Samples.write(folder, "out.cif", Samples.bytes(AtomFile.trace(chain, SCORES)));
        assertThat(Structure.read(file).chains().get(0))
                .usingRecursiveComparison()
                .isEqualTo(chain);
    }
}
