package org.pcipg.cli;

import static com.github.tomakehurst.wiremock.client.WireMock.any;
import static com.github.tomakehurst.wiremock.client.WireMock.anyUrl;
import static com.github.tomakehurst.wiremock.client.WireMock.get;
import static com.github.tomakehurst.wiremock.client.WireMock.ok;
import static com.github.tomakehurst.wiremock.client.WireMock.post;
import static com.github.tomakehurst.wiremock.client.WireMock.status;
import static com.github.tomakehurst.wiremock.client.WireMock.urlPathEqualTo;
import static com.github.tomakehurst.wiremock.core.WireMockConfiguration.options;
import static org.assertj.core.api.Assertions.assertThat;

import com.github.tomakehurst.wiremock.WireMockServer;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pcipg.io.Progress;
import org.pcipg.run.RunFolder;
import picocli.CommandLine;

class FetchTest {
    private static final WireMockServer SERVER =
            new WireMockServer(options().bindAddress("127.0.0.1").dynamicPort());

    @TempDir
    Path folder;

    private record Outcome(int code, String out, String err) {}

    @BeforeAll
    static void start() {
        SERVER.start();
    }

    @AfterAll
    static void stop() {
        SERVER.stop();
    }

    @BeforeEach
    void forgetStubs() {
        SERVER.resetAll();
    }

    /** Every host is mirrored by the mock. */
    private Outcome fetch(Object... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        Stream<Object> shared =
                Stream.of("--mirror", "http://127.0.0.1:" + SERVER.port(), "--cache", folder.resolve("cache"));
        int code = Main.run(
                new PrintWriter(out, true),
                new PrintWriter(err, true),
                Stream.of(Stream.of("fetch"), Stream.of(arguments), shared)
                        .flatMap(words -> words)
                        .map(String::valueOf)
                        .toArray(String[]::new));
        return new Outcome(code, out.toString(), err.toString());
    }

    @Test
    void withoutANameTheDataSetsAreListed() {
        assertThat(fetch("dataset").out()).containsPattern("collins +MIT").containsPattern("corum +CC BY-NC 4.0");
        assertThat(SERVER.getAllServeEvents()).isEmpty();
    }

    @Test
    void onlyThePathGoesToStandardOutput() {
        SERVER.stubFor(get("/interactome-atlas.org/data/HuRI.tsv").willReturn(ok("ENSG01\tENSG02\n")));
        Outcome unknown = fetch("dataset", "huri", "--offline");
        assertThat(unknown.code()).isEqualTo(1);
        assertThat(unknown.out()).isEmpty();

        Outcome outcome = fetch("dataset", "huri");
        Path file = folder.resolve("cache/datasets/huri.tsv");
        assertThat(outcome.out()).isEqualTo(file + "\n");
        assertThat(outcome.err()).contains("Licence: ");
        assertThat(file).hasContent("ENSG01\tENSG02\n");
        assertThat(fetch("dataset", "huri", "--offline")).isEqualTo(outcome);
        assertThat(SERVER.getAllServeEvents()).hasSize(1);
    }

    @Test
    void structuresEndInATableOrInAFailure() throws IOException {
        Path network = Files.writeString(folder.resolve("pairs.tsv"), "YAL001C\tVPS8\n");
        SERVER.stubFor(any(anyUrl()).willReturn(status(403)));
        SERVER.stubFor(get(urlPathEqualTo("/rest.uniprot.org/uniprotkb/search")).willReturn(ok("""
                Entry\tReviewed\tOrganism (ID)\tPrimary\tLocus\tSynonym\tORF\tSequence
                P34111\treviewed\t559292\tTFC3\tYAL001C\t\t\tMVLTIYPDELVQ
                P39702\treviewed\t559292\tVPS8\tYAL002W\t\t\tMEQNGLDHDSRS
                """)));
        assertThat(fetch("structures", network).code()).isEqualTo(CommandLine.ExitCode.USAGE);

        Outcome refused = fetch("structures", network, "--organism", "yeast", "--prefer", "predicted");
        assertThat(refused.code()).isEqualTo(1);
        assertThat(refused.out()).isEmpty();
        assertThat(refused.err()).contains("/api/prediction/P39702: the server refused access");

        SERVER.stubFor(get(anyUrl()).willReturn(status(404).withBody("{}")));
        SERVER.stubFor(post(anyUrl()).willReturn(status(204)));
        Outcome outcome = fetch("structures", network, "--organism", "yeast");
        assertThat(outcome.code()).isZero();
        assertThat(outcome.out().lines())
                .satisfiesExactly(
                        row -> assertThat(row).startsWith("name\taccession\tkind\torigin\t"),
                        row -> assertThat(row).startsWith("VPS8\tP39702\tsequence\tUniProt P39702 sequence\t"),
                        row -> assertThat(row).startsWith("YAL001C\tP34111\tsequence\tUniProt P34111 sequence\t"));
    }

    @Test
    void withoutAnOrganismNothingIsAsked() {
        Path cache = folder.resolve("cache");
        FetchOptions options = CommandLine.populateCommand(
                new FetchOptions(), "--mirror", "http://127.0.0.1:" + SERVER.port(), "--cache", cache.toString());
        assertThat(options.fetch(List.of("TFC3"), Progress.SILENT, note -> {})).isEmpty();
        assertThat(SERVER.getAllServeEvents()).isEmpty();
        assertThat(cache).doesNotExist();
    }

    @Test
    void predictFetchesWhatItsOwnFolderLacksAndRecordsEachChoice() throws IOException {
        Path network = Files.writeString(folder.resolve("pairs.tsv"), "TFC3\tMINE\n");
        Files.writeString(folder.resolve("MINE.pdb"), "ATOM      1  CA  TRP A   1       1.000   1.000   1.000\n");
        SERVER.stubFor(get(anyUrl()).willReturn(status(404).withBody("{}")));
        SERVER.stubFor(post(anyUrl()).willReturn(status(204)));
        SERVER.stubFor(get(urlPathEqualTo("/rest.uniprot.org/uniprotkb/search")).willReturn(ok("""
                Entry\tReviewed\tOrganism (ID)\tPrimary\tLocus\tSynonym\tORF\tSequence
                P34111\treviewed\t559292\tTFC3\tYAL001C\t\t\tMVLTIYPDELVQ
                P39702\treviewed\t559292\tVPS8\tYAL002W\tMINE\t\tW
                """)));
        Stream<Object> arguments = Stream.of(
                "predict",
                network,
                "-o",
                folder.resolve("run"),
                "--steps",
                1,
                "--structures",
                folder,
                "--organism",
                "yeast",
                "--mirror",
                "http://127.0.0.1:" + SERVER.port(),
                "--cache",
                folder.resolve("cache"));
        PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
        assertThat(Main.run(nowhere, nowhere, arguments.map(String::valueOf).toArray(String[]::new)))
                .isZero();
        assertThat(Files.readString(folder.resolve("run/proteins.tsv")))
                .contains("MINE\t1\tstructure\t1\tMINE.pdb chain A", "TFC3\t1\tsequence\t12\tUniProt P34111");
        assertThat(RunFolder.read(folder.resolve("run"))
                        .explain("yal002w")
                        .get(0)
                        .summary())
                .startsWith("VPS8 (MINE) is in");
    }
}
