package org.pcipg.protein.structure;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.pcipg.SampleNetworks;
import org.pcipg.Samples;
import org.pcipg.io.InputException;
import org.pcipg.io.Source;
import org.pcipg.io.files.InputFile;
import org.pcipg.network.Identifiers;
import org.pcipg.network.Network;
import org.pcipg.protein.Chain;
import org.pcipg.protein.Chains;
import org.pcipg.protein.Structure;
import org.pcipg.simulation.Coils;
import org.rcsb.cif.CifIO;

class ChainsTest {
    static final String PDB = """
            HEADER    A MADE-UP CHAIN
            MODEL        1
            ATOM      1  N   GLY A  -1       9.000   9.000   9.000  1.00  0.00           N
            ATOM      2  CA  GLY A  -1       0.000   0.000  -1.250  1.00  0.00           C
            ATOM      3  CA BSER A   7       3.000   1.000   0.000  0.30  0.00           C
            ATOM      4  CA DSER A   7       3.500   0.000   0.000  0.70  0.00           C
            HETATM    5  CA  MSE A   7A      7.000   0.000   0.000  1.00  0.00           C
            HETATM    6 CA    CA A 101       9.000   0.000   0.000  1.00  0.00          CA
            HETATM    7  CA  GLU A 102      40.000   0.000   0.000  1.00  0.00           C
            ENDMDL
            MODEL        2
            ATOM      8  CA  GLY A   9       5.000   5.000   5.000  1.00  0.00           C
            """;
    static final String CIF = """
            data_made_up
            loop_
            _atom_site.group_PDB
            _atom_site.label_atom_id
            _atom_site.label_alt_id
            _atom_site.label_comp_id
            _atom_site.label_asym_id
            _atom_site.auth_seq_id
            _atom_site.pdbx_PDB_ins_code
            _atom_site.Cartn_x
            _atom_site.Cartn_y
            _atom_site.Cartn_z
            _atom_site.occupancy
            _atom_site.pdbx_PDB_model_num
            ATOM N . GLY A -1 ? 9.0 9.0 9.0 1.0 1
            ATOM CA . GLY A -1 ? 0.0 0.0 -1.25 1.0 1
            ATOM CA B SER A 7 ? 3.0 1.0 0.0 0.3 1
            ATOM "CA" D SER A 7 ? 3.5 0.0 0.0 0.7 1
            HETATM CA . MSE A 7 A 7.0 0.0 0.0 1.0 1
            HETATM CA . CA A 101 ? 9.0 0.0 0.0 1.0 1
            HETATM CA . GLU A 102 ? 40.0 0.0 0.0 1.0 1
            ATOM CA . GLY A 9 ? 5.0 5.0 5.0 1.0 2
            """;

    private final Network network = SampleNetworks.network("P-Q Q-R");

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "P.pdb",
                "p.PDB.gz",
                "P.cif",
                "P.cif.gz",
                "P.bcif",
                "P.bcif.gz",
                "AF-P-F1-model_v6.pdb.gz",
                "fold_p_model_0.cif",
                "P_unrelaxed_rank_001_alphafold2_ptm_model_3_seed_000.pdb"
            })
    void everyFormatGivesTheSameTrace(String name) throws IOException {
        byte[] bytes = (name.contains("cif") ? CIF : PDB.replace("\n", "\r\n")).getBytes(UTF_8);
        if (name.contains("bcif")) {
            bytes = CifIO.writeBinary(CifIO.readFromInputStream(new ByteArrayInputStream(bytes)));
        }
        Samples.write(folder, name, name.endsWith("gz") ? Samples.gzip(bytes) : bytes);
        Chain chain = Chains.read(network, folder, null, 2).list().get(0);
        assertThat(chain.sequence()).isEqualTo("GSM");
        assertThat(chain.numbers()).containsExactly(-1, 7, 7);
        assertThat(chain.insertionCodes()).isEqualTo("  A");
        assertThat(chain.coordinates()).containsExactly(0, 0, -1.25f, 3.5f, 0, 0, 7, 0, 0);
    }

    @Test
    void aStructureOutranksASequenceAndAProteinWithNeitherStays() {
        Samples.write(folder, "P.pdb", PDB);
        Path fasta = Samples.write(
                folder, "all.fa", "\ufeff>P\nAAAA\n>sp|X1|X_YEAST \"odd\" GN=q\r\nmk v\r\nL*\r\n\n>other\nW\n");
        Chains chains = Chains.read(network, folder, fasta, 1);
        assertThat(chains.list()).extracting(Chain::sequence).containsExactly("GSM", "MKVL", "");
        assertThat(chains.list()).extracting(Chain::evidence).containsExactly("structure", "sequence", "none");
    }

    @Test
    void anEnsembleWithoutModelRecordsGivesItsFirstModel() {
        Chain coil = Coils.coil(30, new Random(1));
        for (int shift : new int[] {1, 40}) {
            Path file = Samples.write(folder, "P.pdb", Models.pdb(coil, Models.placed(coil, coil.id(), false, shift)));
            assertThat(Structure.read(file).chains().get(0).length()).isEqualTo(shift == 1 ? 30 : 60);
        }
    }

    @Test
    void ofDifferentChainsTheSequenceChooses() {
        Structure pair = new Structure(
                "pair.pdb",
                List.of(Chain.ofSequence("MKVLAAGIWYT"), Chain.ofSequence("DEDEPQRSTH")),
                Map.of(),
                new Source("", "", ""));
        assertThat(pair.chainOf(name -> false, "MMDEDEPQRSTHKK"))
                .isSameAs(pair.chains().get(1));
        assertThatThrownBy(() -> pair.chainOf(name -> false, "")).hasMessageContaining("unclear which is meant");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '>',
            value = {
                "P.pdb > nothing here > P.pdb: no protein chain",
                "P.pdb > ATOM      2  CA  GLY A   1       0.000 > P.pdb, line 1: the atom record ends",
                "P.pdb > ATOM      2  CA  GLY A   1       0.000     nan   1.000 > line 1: the y coordinate is 'nan'",
                "P.cif > <html > P.cif, line 1: ",
                "P.bcif > junk > P.bcif: ",
                "other.pdb > junk > It has 'other', where the network has 'Q'"
            })
    void anUnreadableStructureIsNamed(String name, String text, String message) {
        Samples.write(folder, name, text);
        assertThatThrownBy(() -> Chains.read(network, folder, null, 2))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '=',
            value = {
                "MKV = line 1: a FASTA file starts",
                ">P/MK%V = line 2: '%' is not a residue",
                ">P/MK/>P/MV = line 3: a second, different",
                ">Z/MK = It has 'Z'"
            })
    void aBadFastaIsNamed(String text, String message) {
        Path fasta = Samples.write(folder, "x.fa", text.replace('/', '\n'));
        assertThatThrownBy(() -> Chains.read(network, null, fasta, 1))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    private Network identified() {
        return network.identifiedBy(Identifiers.read(Samples.write(folder, "ids.txt", "P\tQ11111\nQ\tQ22222\n")));
    }

    @Test
    void aProteomeTarMeetsTheNetworkThroughIdentifiers() throws IOException {
        Path tar = folder.resolve("proteome.tar");
        try (TarArchiveOutputStream out = new TarArchiveOutputStream(Files.newOutputStream(tar))) {
            for (String name : List.of(
                    "AF-Q22222-F2-model_v6.pdb.gz", "AF-Q22222-F1-model_v6.pdb.gz", "AF-Q99999-F1-model_v6.pdb.gz")) {
                byte[] bytes = Samples.gzip(PDB.getBytes(UTF_8));
                TarArchiveEntry entry = new TarArchiveEntry("models/" + name);
                entry.setSize(bytes.length);
                out.putArchiveEntry(entry);
                out.write(bytes);
                out.closeArchiveEntry();
            }
        }
        assertThat(Chains.read(identified(), tar, null, 2).origins())
                .containsExactly("", "AF-Q22222-F1-model_v6.pdb.gz chain A", "");
    }

    @Test
    void databaseReferencesFindTheChainInBothFormats() {
        Samples.write(
                folder,
                "P.pdb",
                "DBREF  1XYZ B    1     1  UNP    Q11111   ANY_YEAST        1      1\n"
                        + PDB.replace("ENDMDL", "ATOM      9  CA  TRP B   1       1.000   1.000   1.000\nENDMDL"));
        Samples.write(folder, "Q.cif", CIF + """
                ATOM CA . TYR BB 1 ? 1.0 1.0 1.0 1.0 1
                ATOM P . DA C 1 ? 2.0 1.0 1.0 1.0 1
                _struct_ref.id 1
                _struct_ref.db_name UNP
                _struct_ref.db_code Q_YEAST
                _struct_ref_seq.ref_id 1
                _struct_ref_seq.pdbx_strand_id BB
                """);
        assertThat(Chains.read(identified(), folder, null, 1).list())
                .extracting(Chain::sequence)
                .containsExactly("W", "Y", "");
    }

    @Test
    void aCifWithOnlyTheLabelColumnsIsRead() {
        String lean = "data_x\nloop_\n"
                + Stream.of(
                                "label_atom_id",
                                "label_comp_id",
                                "label_asym_id",
                                "label_seq_id",
                                "Cartn_x",
                                "Cartn_y",
                                "Cartn_z")
                        .map(column -> "_atom_site." + column + "\n")
                        .collect(joining())
                + "CA ALA A 4 1 2 3\n";
        assertThat(Structure.read(Samples.write(folder, "lean.cif", lean))
                        .chains()
                        .get(0)
                        .numbers())
                .containsExactly(4);
    }

    @Test
    void aCifLoopThatLacksAValueIsRefusedWithItsLine() {
        Path cif = Samples.write(folder, "P.cif", CIF.replace("0.0 0.0 -1.25", "0.0 -1.25"));
        assertThatThrownBy(() -> Structure.read(cif))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("P.cif")
                .hasMessageMatching("(?s).*line \\d+.*");
    }

    @Property(tries = 300, seed = "1")
    void damagedStructuresGiveAChainOrAClearError(@ForAll long seed, @ForAll boolean cif) {
        byte[] damaged = Samples.damaged(cif ? CIF : PDB, seed);
        Samples.answersOrRefuses(
                () -> InputFile.read(cif ? "in.cif" : "in.pdb", damaged, 1 << 20, StructureReader::read)
                        .chains(),
                chains -> assertThat(chains)
                        .allMatch(chain -> ContactGraph.of(chain).size() == chain.numbers().length));
    }

    @Property(tries = 200, seed = "1")
    void damagedSequencesGiveLettersOrAClearError(@ForAll long seed) {
        byte[] damaged = Samples.damaged(">P one\nMKVL\nAAG*\n>sp|X|Y GN=Q\nWW\n", seed);
        Samples.answersOrRefuses(
                () -> InputFile.read("in.fa", damaged, 1 << 20, file -> Sequences.read(file, network.names())),
                sequences -> assertThat(sequences).hasSize(3).allMatch(sequence -> sequence.matches("[A-Z]*")));
    }

    @Test
    void quotesTextFieldsAndADamagedTableElsewhereDoNotSpoilTheAtoms() {
        String before =
                "data_x # loop_\n_note.text\n;loop_ _atom_site.id\n 'open\n;\n_note.name 'it's \"so\"'\nloop_\n_other.a\n_other.b\nO5' 1 2\n";
        Path cif = Samples.write(folder, "P.cif", CIF.replace("data_made_up\n", before));
        assertThat(Structure.read(cif).chains().get(0).sequence()).isEqualTo("GSM");
    }
}
