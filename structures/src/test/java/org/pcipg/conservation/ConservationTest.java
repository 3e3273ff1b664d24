package org.pcipg.conservation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.pcipg.Samples;
import org.pcipg.conservation.alignment.Msa;
import org.pcipg.conservation.alignment.MsaReader;
import org.pcipg.conservation.targets.ChosenChains;
import org.pcipg.io.InputException;
import org.pcipg.io.Progress;
import org.pcipg.io.files.InputFile;
import org.pcipg.io.files.Programs;
import org.pcipg.model.KeyResidues;
import org.pcipg.protein.Chain;
import org.pcipg.protein.structure.AminoAcids;
import org.pcipg.protein.structure.Models;
import org.pcipg.simulation.Coils;
import org.pcipg.surface.Target;

class ConservationTest {
    private static final List<String> ROWS = List.of("MKV-LAGHWE", "MRVDLSGHW-", "MKI-LTG-WE");

    @TempDir
    Path folder;

    private static Msa read(String text) {
        return InputFile.read("in.aln", text.getBytes(UTF_8), 1 << 20, MsaReader::read);
    }

    private static ChosenChains targets(Chain chain, int... key) {
        return new ChosenChains(
                List.of(new Target("-P 1", chain, new KeyResidues(key, new float[key.length]))),
                false,
                null,
                null,
                true);
    }

    static Stream<String> formats() {
        return Stream.of(
                "Our alignment\n>a first\nMKV-L\nAGHWE\n\n>b\nmrvdlsghw-\r\n>c\nMKI.LTG-WE\n",
                "#10\t1\n>ss_pred\nCCCCCCCCCC\n>a\nMKV-LAGHWE\n>b\nMRVDLSaaaGHW-\n>c\nkkMKI-LTG-WE\n\0",
                "CLUSTAL W (1.83)\n\na  MKV-L 4\nsame MRVDL 5\nsame MKI-L 4\n     *:: *\n\na AGHWE\nsame SGHW-\nsame TG-WE\n   :* *\n",
                "# STOCKHOLM 1.0\n#=GF ID x\n\na MKV.L\n#=GR a PP 99.99\nb MRVdL\nc MKI.L\n\na AGHWE\n#=GR a PP 99999\nb SGHW-\nc TG-WE\n//\n");
    }

    @ParameterizedTest
    @MethodSource("formats")
    void everyFormatGivesTheSameRowsOrAClearRefusal(String text) {
        assertThat(read(text).rows()).isEqualTo(ROWS);
        for (int seed = 0; seed < 100; seed++) {
            byte[] damaged = Samples.damaged(text, seed);
            Samples.answersOrRefuses(
                    () -> InputFile.read("in.aln", damaged, 1 << 20, MsaReader::read),
                    msa -> assertThat(msa.columnsOf(0))
                            .hasSize(msa.sequences().get(0).length()));
        }
    }

    @Test
    void colabFoldsAlignmentOfAComplexIsSplitAmongItsChains() {
        Chain first = Coils.coil(20, new Random(1));
        Chain second = Coils.coil(15, new Random(2));
        String a = first.sequence();
        String b = second.sequence();
        Path file = Samples.write(
                folder,
                "job.a3m",
                String.join(
                        "\n",
                        "#20,15\t1,2",
                        ">101\t102",
                        a + b,
                        ">u\tv",
                        "-" + a.substring(1) + "kk-" + b.substring(1),
                        ">101",
                        a + "-".repeat(15),
                        ">w",
                        "--" + a.substring(2) + "-".repeat(15),
                        ">102",
                        "-".repeat(20) + b,
                        ">x",
                        "-".repeat(22) + b.substring(2),
                        ">y",
                        "-".repeat(23) + b.substring(3)));
        Targets targets = Targets.structure(
                Samples.write(folder, "job.pdb", Models.pdb(first, Models.placed(second, "B", false, 30))));
        assertThat(Conservation.read(targets, List.of(file), 1).chains)
                .extracting(chain -> chain.target().chain().id() + chain.sequences() + " "
                        + chain.columns().get(1).depth())
                .containsExactly("A3 2", "B4 2");
    }

    @Test
    void disorderedResiduesAreNoControlForTheEncodersKeyResidues() {
        Chain chain = Coils.coil(6, new Random(1)).withPlddt(90, 90, 90, 90, 30, 30);
        ChainConservation scored = new ChainConservation(
                targets(chain, 1).list().get(0), "", 3, Collections.nCopies(6, new Msa.Column(1, 3)));
        assertThat(scored.values(false, false, false)).hasSize(3);
        assertThat(scored.values(false, false, true)).hasSize(5);
    }

    @Test
    void unalignedSequencesAreRefused() {
        assertThatThrownBy(() -> read(">a\nMKV\n>b\nMK\n"))
                .hasMessageContainingAll("line 3", "not aligned", "`database`");
    }

    @Test
    void scoresAndTestsAgreeWithAHandWorkedCase() {
        Path file = Samples.write(
                folder,
                "any.fasta",
                new Msa(List.of("b", "a", "c"), List.of(ROWS.get(1), ROWS.get(0), ROWS.get(2))).toFasta());
        Conservation result = Conservation.read(targets(Chain.ofSequence("MKVLAGHWE"), 0, 3, 6), List.of(file), 1);
        assertThat(result.chains.get(0).columns().stream()
                        .mapToDouble(column -> 6 * column.conservation())
                        .toArray())
                .containsExactly(new double[] {4, 2, 2, 4, 0, 4, 3, 4, 3}, within(1e-9));
        // scipy.stats.ttest_ind([4, 4, 3], [2, 2, 0, 4, 4, 3], equal_var=False, alternative="greater")
        assertThat(result.pooled(false).pValue()).isCloseTo(0.07091348781, within(1e-9));
    }

    /** Homologues of a sequence in which every fourth residue never changes, and each other does half of the time. */
    private static String family(String protein, int count) {
        Random random = new Random(1);
        StringBuilder fasta = new StringBuilder();
        for (int h = 0; h < count; h++) {
            fasta.append(">sp|-").append(h).append("|a b\n");
            for (int i = 0; i < protein.length(); i++) {
                fasta.append(
                        i % 4 == 0 || random.nextBoolean()
                                ? protein.charAt(i)
                                : AminoAcids.LETTERS.charAt(random.nextInt(20)));
            }
            fasta.append('\n');
        }
        return fasta.toString();
    }

    private static Targets gapped(Chain whole) {
        Chain chain = Models.without(whole, 41, 61);
        return targets(
                chain,
                IntStream.range(0, chain.length())
                        .filter(i -> chain.numbers()[i] % 4 == 1)
                        .toArray());
    }

    private static void assertPlantedIsFound(Conservation result) {
        assertThat(result.chains)
                .singleElement()
                .extracting(ChainConservation::sequences)
                .isEqualTo(13);
        assertThat(result.pooled(false).keyMean()).isCloseTo(12.0 / 13, within(0.02));
        assertThat(result.pooled(false).pValue()).isLessThan(1e-20);
        assertThat(result.pooled(true).pValue()).isGreaterThan(0.5);
    }

    @Test
    void plantedConservationIsFoundAcrossAnUnresolvedLoop() {
        Chain whole = Coils.coil(120, new Random(5));
        Samples.write(folder, "deep.a3m", ">q\n" + whole.sequence() + "\n" + family(whole.sequence(), 12));
        Samples.write(folder, "shallow.a3m", ">q\n" + whole.sequence() + "\n" + family(whole.sequence(), 3));
        Samples.write(folder, "other.a3m", family(Models.sequence(120, 6), 30));
        Conservation result = Conservation.read(gapped(whole), List.of(folder), 2);
        assertPlantedIsFound(result);
        assertThat(result.unused).containsExactly("other.a3m");
        assertThatThrownBy(() -> Conservation.read(gapped(whole), List.of(folder.resolve("other.a3m")), 1))
                .hasMessageContaining("own sequence must be one of the rows");
    }

    @Test
    void blastAndClustalBuildTheAlignmentFromFastaOrADatabase() throws IOException {
        Chain whole = Coils.coil(120, new Random(5));
        String proteins = family(whole.sequence(), 12) + family(Models.sequence(150, 7), 5);
        Path awkward = Files.createDirectory(folder.resolve("my data; $x"));
        try (Programs programs = new Programs()) {
            assumeTrue(starts(programs, "blastp -version") && starts(programs, "clustalo --version"));
            Files.writeString(programs.file("in.fasta"), proteins);
            programs.run("makeblastdb -in in.fasta -dbtype prot -blastdb_version 4 -out made");
            for (String end : List.of(".pin", ".phr", ".psq")) {
                Files.copy(programs.file("made" + end), awkward.resolve("made" + end));
            }
        }
        Path fasta = Samples.write(awkward, "-remote.fasta.gz", Samples.gzip(proteins.getBytes(UTF_8)));
        for (Path database : List.of(fasta, awkward.resolve("made"))) {
            Conservation result = Conservation.search(gapped(whole), database, 1, Progress.SILENT);
            assertPlantedIsFound(result);
            assertThat(result.toAnalysis().files()).containsKey("conservation/_P_1.fasta");
        }
    }

    private static boolean starts(Programs programs, String command) throws IOException {
        try {
            programs.run(command);
            return true;
        } catch (InputException missing) {
            return false;
        }
    }

    @Test
    void aMissingProgramIsNamedAndTheScratchFolderGoes() throws IOException {
        Path scratch;
        try (Programs programs = new Programs()) {
            scratch = programs.file(".").normalize();
            assertThatThrownBy(() -> programs.run("pcipg-no-such-program"))
                    .hasMessageContainingAll("cannot start", "ncbi-blast+");
        }
        assertThat(scratch).doesNotExist();
    }
}
