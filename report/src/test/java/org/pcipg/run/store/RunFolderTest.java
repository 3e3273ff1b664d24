package org.pcipg.run.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pcipg.Pcipg;
import org.pcipg.SampleAnalyses;
import org.pcipg.Samples;
import org.pcipg.io.InputException;
import org.pcipg.io.files.Tsv;
import org.pcipg.network.Network;
import org.pcipg.protein.Chain;
import org.pcipg.run.Prediction;
import org.pcipg.run.RunFolder;
import org.pcipg.run.StoredRun;
import org.pcipg.simulation.Coils;
import org.pcipg.simulation.Interactome;

class RunFolderTest {
    private static Prediction prediction;

    @TempDir
    Path folder;

    @BeforeAll
    static void predict() {
        Network network = Interactome.simulate(60, 1, 1).network();
        prediction = new Pcipg().steps(5).predict(network, Coils.simulate(network, 1));
    }

    private static List<String> listing(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> file.getFileName().toString()).toList();
        }
    }

    @Test
    void whatIsReadBackWritesTheSameFolder() throws IOException {
        RunFolder.write(prediction, folder.resolve("first"));
        Prediction stored = RunFolder.read(folder.resolve("first"));
        RunFolder.write(stored, folder.resolve("second"));
        assertThat(stored.complexes()).isNotEmpty().isEqualTo(prediction.complexes());
        assertThat(stored.fit().memberships().get(3))
                .isEqualTo(prediction.fit().memberships().get(3));
        assertThat(folder.resolve("second/run.json")).hasSameBinaryContentAs(folder.resolve("first/run.json"));
        Set<String> written = RunFiles.contents(prediction).keySet();
        assertThat(listing(folder.resolve("first"))).containsAll(written).hasSize(written.size() + 2);
        assertThat(RunFiles.FILES).containsAll(written);
    }

    @Test
    void aModelIsTrainedWhenFirstNeededAndKeptUntilTheRunIsReplaced() {
        Prediction untrained = new Pcipg().predict(prediction.network());
        RunFolder.write(untrained, folder)
                .add(SampleAnalyses.analysis("note", "", "", new Tsv("a", "b")).with("note.txt", "kept"));
        assertThat(folder.resolve("model.safetensors")).doesNotExist();

        float[] embeddings = RunFolder.read(folder).fit().embeddings();
        StoredRun later = StoredRun.open(folder);
        assertThat(later.prediction().model().ifKnown().orElseThrow().embeddings())
                .isEqualTo(embeddings)
                .isEqualTo(new Pcipg()
                        .fit(prediction.network(), untrained.chains())
                        .embeddings());
        assertThat(later.analyses()).hasSize(1);

        RunFolder.write(new Pcipg().seed(2).predict(prediction.network()), folder);
        assertThat(folder.resolve("model.safetensors")).doesNotExist();
    }

    @Test
    void anEarlierRunIsReplacedAndOtherFilesStay() {
        Path notes = Samples.write(folder, "notes.txt", "mine");
        RunFolder.write(prediction, folder);
        RunFolder.write(new Pcipg().steps(0).seed(9).predict(prediction.network()), folder);
        assertThat(RunFolder.read(folder).settings().seed()).isEqualTo(9);
        assertThat(notes).hasContent("mine");
    }

    @ParameterizedTest
    @CsvSource({"complexes.txt,false", "run.json,false", "complexes.tsv,true", "run.json,true"})
    void aFileThatIsNotOursOrWasEditedIsNeverReplaced(String name, boolean afterARun) throws IOException {
        if (afterARun) {
            RunFolder.write(prediction, folder);
        }
        Path mine = Samples.write(folder, name, "{\"mine\": 1}");
        List<String> before = listing(folder);
        assertThatThrownBy(() -> RunFolder.write(prediction, folder))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(name);
        assertThat(mine).hasContent("{\"mine\": 1}");
        assertThat(listing(folder)).hasSameElementsAs(before);
    }

    @Test
    void anUnfinishedRunIsKeptUntilItIsResumed() throws IOException {
        try (RunWriter writer = RunWriter.open(folder, false)) {
            Files.writeString(writer.checkpoint().file(), "hours of work");
            assertThatThrownBy(() -> RunWriter.open(folder, true)).hasMessageContaining("another pcipg");
        }
        assertThatThrownBy(() -> RunWriter.open(folder, false)).hasMessageContaining("`resume`");
        try (RunWriter writer = RunWriter.open(folder, true)) {
            assertThat(writer.checkpoint().file()).hasContent("hours of work");
            writer.write(prediction);
        }
        assertThat(listing(folder)).noneMatch(name -> name.startsWith("."));
    }

    @Test
    void damageAndLaterFormatsAreNamed() throws IOException {
        RunFolder.write(prediction, folder);
        Files.write(folder.resolve(RunFiles.DATA), new byte[1], StandardOpenOption.APPEND);
        assertThatThrownBy(() -> RunFolder.read(folder)).hasMessageContainingAll(RunFiles.DATA, "changed");
        Samples.write(folder, "run.json", "{\"program\": \"pcipg\", \"format\": 99}");
        assertThatThrownBy(() -> RunFolder.read(folder)).hasMessageContaining("needs a newer pcipg");
    }

    @Test
    void aNameThatLooksLikeAFormulaStaysText() {
        Network network = Network.builder().add("=1+1", "@b").build();
        assertThat(FormatTest.text(new Pcipg().steps(1).predict(network), "proteins.tsv"))
                .contains("\n'=1+1\t", "\n'@b\t");
    }

    /** The stored folder was written by the first release, with chains, identifiers, completion and known complexes. */
    @Test
    void aFolderOfFormatOneOpensWhole() throws IOException, URISyntaxException {
        Path stored = Path.of(RunFolderTest.class.getResource("format-1").toURI());
        Prediction old = RunFolder.read(stored);
        FormatTest.assertSameTables(stored, old);
        Chain first = old.chains().list().get(0);
        assertThat(old.fit().model().keyResidues(first).residues())
                .isNotEmpty()
                .isEqualTo(old.fit().keyResidues().get(0).residues());
        assertThat(old.fit().memberships())
                .hasSize(old.settings().architecture().columns());
    }
}
