package org.pcipg.run.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.FileUtils;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pcipg.Samples;
import org.pcipg.calling.Selection;
import org.pcipg.export.Format;
import org.pcipg.model.Processor;
import org.pcipg.model.Variant;
import org.pcipg.protein.Descriptors;
import org.pcipg.report.Report;
import org.pcipg.run.Analysis;
import org.pcipg.run.Prediction;
import org.pcipg.run.Profile;
import org.pcipg.run.RunFolder;
import org.pcipg.run.StoredRun;
import org.pcipg.view.Listed;

class FormatTest {
    @TempDir
    Path folder;

    private static Path stored(String name) throws URISyntaxException {
        return Path.of(FormatTest.class.getResource(name).toURI());
    }

    static String text(Prediction run, String file) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        Assertions.assertThatNoException()
                .isThrownBy(() -> RunFiles.contents(run).get(file).writeTo(bytes));
        return bytes.toString(StandardCharsets.UTF_8);
    }

    /** Every line of the stored tables must start the same line of today's, which may have more columns, and members after a number. */
    static void assertSameTables(Path stored, Prediction run) {
        for (String name : List.of("complexes.txt", "complexes.tsv", "members.tsv", "edges.tsv", "proteins.tsv")) {
            assertThat(text(run, name)
                            .replaceAll("(complex \\d+) \\(.*\\)", "$1")
                            .lines()
                            .toList())
                    .zipSatisfy(
                            Assertions.linesOf(stored.resolve(name)),
                            (now, then) -> assertThat(now + "\t").startsWith(then + "\t"));
        }
    }

    @Test
    void formatOneIsTheStandardModelOnTheCpuAndIsWrittenAgainAsFour() throws URISyntaxException {
        Prediction old = RunFolder.read(stored("format-1"));
        assertThat(old.settings().architecture()).isEqualTo(Profile.DEFAULT.architecture());
        assertThat(old.settings().training().processor()).isEqualTo(Processor.CPU);
        RunFolder.write(old, folder);
        Manifest again = Manifest.read(folder);
        assertThat(again.format()).isEqualTo(4);
        assertThat(again.settings()).isEqualTo(old.settings());
        assertSameTables(stored("format-1"), RunFolder.read(folder));
        assertThat(RunFolder.read(folder).fit().embeddings())
                .isEqualTo(old.fit().embeddings());
    }

    @Test
    void aFalseDiscoveryRateThatARunLacksIsRefusedAndNotIgnored() throws URISyntaxException {
        Prediction old = RunFolder.read(stored("format-1"));
        assertThatThrownBy(() -> old.with(new Selection(null, 3, 0.01))).hasMessageContaining("Predict again");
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
    void aFolderOfFormatThreeKeepsItsEvidenceGeneNamesAndLeads() throws URISyntaxException {
        Prediction run = RunFolder.read(stored("analysed-3"));
        RunFolder.write(run, folder);
        for (String table : List.of("leads.tsv", "near-misses.tsv")) {
            assertThat(Assertions.linesOf(folder.resolve(table)))
                    .zipSatisfy(
                            Assertions.linesOf(stored("analysed-3").resolve(table)),
                            (now, then) -> assertThat(now).startsWith(then + "\t"));
        }
        assertThat(run.grounds().traces()).hasSize(1);
        assertThat(run.complexes().get(0).template()).startsWith("fly ring A");
        assertThat(run.explain("old5").get(0).ties().get(0).reason()).contains("new subunit", "backed by profiles");
    }

    @Test
    void aFolderOfFormatFourKeepsItsContactsAndForms() throws URISyntaxException {
        Prediction run = RunFolder.read(stored("format-4"));
        assertSameTables(stored("format-4"), run);
        RunFolder.write(run, folder);
        for (String table : List.of("contacts.tsv", "forms.tsv", "near-misses.tsv", "leads.tsv")) {
            assertThat(folder.resolve(table))
                    .hasSameTextualContentAs(stored("format-4").resolve(table));
        }
    }

    /** Release 0.2.0 wrote the folder of format 2. Format 1 differs from it only in what its settings leave unsaid. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void aFolderWithEveryAnalysisIsReportedSelectedAndExported(int format) throws Exception {
        Path source = stored("analysed-" + Math.max(2, format));
        Path copy = folder.resolve("run");
        FileUtils.copyDirectory(source.toFile(), copy.toFile());
        if (format == 1) {
            String json = Files.readString(copy.resolve(Manifest.FILE)).replace("\"format\" : 2", "\"format\" : 1");
            Samples.write(
                    copy, Manifest.FILE, json.replaceAll(",\\s*\"(variant|processor)\" : \\{([^{}]|\\{[^{}]*})*}", ""));
            assertThat(copy.resolve(Manifest.FILE)).content().doesNotContain("variant", "processor");
        }
        StoredRun run = StoredRun.open(copy);
        assertSameTables(source, run.prediction());
        assertThat(run.analyses())
                .extracting(Analysis.Stored::name)
                .containsExactly(
                        "coherence",
                        "conservation",
                        "cores",
                        "enrich",
                        "fold",
                        "interfaces",
                        "modules",
                        "report",
                        "variant");
        assertThat(Report.write(run))
                .content()
                .contains(
                        "\"name\":\"Proteasome\"",
                        "\"name\":\"process B\"",
                        "\"iptm\":0.8",
                        "\"percentiles\":[",
                        "\"key_mean\":0.",
                        "\"node\":\"N1\"",
                        format < 3 ? "\"wild_type_partners\":" : "retraining test cannot judge",
                        "\"sites\":\"",
                        ":\"core\"")
                .doesNotContain("an earlier list");

        StoredRun shorter = RunFolder.write(run.prediction().with(new Selection(0.0, 5)), copy);
        assertThat(shorter.analyses())
                .extracting(Analysis.Stored::name)
                .containsExactly("conservation", "cores", "enrich", "fold", "interfaces", "modules", "variant");
        assertThat(Listed.of(shorter))
                .extracting(Listed::name)
                .containsExactlyInAnyOrder("Proteasome", "process B", "process C");
        assertThat(new String(Samples.bytes(out -> Format.JSON.write(shorter, out)), StandardCharsets.UTF_8))
                .contains("\"role\":\"core\"", "GO:0000002")
                .doesNotContain("GO:0000004");

        RunFolder.write(run.prediction(), copy);
        for (String table : List.of("enrich.tsv", "enrich-names.tsv", "cores.tsv", "fold.tsv", "interfaces.tsv")) {
            assertThat(copy.resolve(table)).hasSameBinaryContentAs(source.resolve(table));
        }
    }
}
