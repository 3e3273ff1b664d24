package org.pcipg.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pcipg.Samples;
import org.pcipg.model.Processor;
import org.pcipg.model.Variant;
import org.pcipg.protein.Descriptors;

class FormatTest {
    @TempDir
    Path folder;

    private static Path stored(String name) throws URISyntaxException {
        return Path.of(FormatTest.class.getResource(name).toURI());
    }

    /** Every line of the stored tables must start the same line of today's, which may have more columns. */
    static void assertSameTables(Path stored, Prediction run) {
        Map<String, String> tables = Tables.of(run);
        for (String name : List.of("complexes.txt", "complexes.tsv", "members.tsv", "edges.tsv", "proteins.tsv")) {
            assertThat(tables.get(name).lines().toList())
                    .zipSatisfy(
                            Assertions.linesOf(stored.resolve(name)),
                            (now, then) -> assertThat(now + "\t").startsWith(then + "\t"));
        }
    }

    @Test
    void formatOneIsTheStandardModelOnTheCpuAndIsWrittenAgainAsThree() throws URISyntaxException {
        Prediction old = RunFolder.read(stored("format-1"));
        assertThat(old.settings().architecture()).isEqualTo(Profile.DEFAULT.architecture());
        assertThat(old.settings().training().processor()).isEqualTo(Processor.CPU);
        RunFolder.write(old, folder);
        Manifest again = Manifest.read(folder);
        assertThat(again.format()).isEqualTo(3);
        assertThat(again.settings()).isEqualTo(old.settings());
        assertSameTables(stored("format-1"), RunFolder.read(folder));
        assertThat(RunFolder.read(folder).fit().embeddings())
                .isEqualTo(old.fit().embeddings());
    }

    @Test
    void formatTwoMustNameItsVariant() throws IOException, URISyntaxException {
        String old = Files.readString(stored("format-1").resolve(Manifest.FILE));
        Samples.write(folder, Manifest.FILE, old.replace("\"format\" : 1", "\"format\" : 2"));
        assertThatThrownBy(() -> RunFolder.read(folder)).hasMessageContaining("run.json: damaged");
    }

    @Test
    void aFolderOfFormatTwoOpensWhole() throws URISyntaxException {
        Path stored = stored("format-2");
        Prediction run = RunFolder.read(stored);
        assertThat(run.settings().architecture().variant())
                .isEqualTo(Variant.STANDARD
                        .with(Variant.ResidueLayer.GCN)
                        .with(Variant.NetworkLayer.NONE)
                        .with(Variant.Loss.COSINE)
                        .without(Descriptors.Group.RING));
        assertThat(run.settings().training().processor()).isEqualTo(Processor.CPU);
        assertSameTables(stored, run);
        assertThat(run.fit().model().keyResidues(run.chains().list().get(0)).residues())
                .isNotEmpty()
                .isEqualTo(run.fit().keyResidues().get(0).residues());
    }

    @Test
    void aStoredAnalysisOpensWhole() throws URISyntaxException {
        StoredRun run = StoredRun.open(stored("format-2"));
        assertThat(run.analyses()).extracting(Analysis.Stored::name).containsExactly("modules");
        assertThat(run.table("modules.tsv"))
                .extracting(row -> row.get("protein"))
                .isEqualTo(run.prediction().network().names().list());
    }
}
