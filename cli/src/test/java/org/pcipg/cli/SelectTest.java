package org.pcipg.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pcipg.io.files.Decimals;

/** What becomes of analyses when a list changes. The network has cliques A, B and C, of 6, 4 and 5 proteins. */
class SelectTest {
    @TempDir
    Path folder;

    /** Returns the exit status and then all that was printed. A word that starts with @ is a file in the folder. */
    private String run(String line) {
        StringWriter said = new StringWriter();
        String[] arguments = Stream.of(line.split(" ", -1))
                .map(word ->
                        word.startsWith("@") ? folder.resolve(word.substring(1)).toString() : word)
                .toArray(String[]::new);
        return Main.run(new PrintWriter(said), new PrintWriter(said), arguments) + " " + said;
    }

    private String ok(String line) {
        String said = run(line);
        assertThat(said).startsWith("0 ");
        return said;
    }

    private String read(String name) throws IOException {
        return Files.readString(folder.resolve(name));
    }

    private void write(String name, String text) throws IOException {
        Files.writeString(folder.resolve(name), text);
    }

    private static String clique(String letter, int size) {
        return IntStream.range(0, size)
                .boxed()
                .flatMap(i -> IntStream.range(0, i).mapToObj(j -> letter + i + "\t" + letter + j + "\n"))
                .collect(joining());
    }

    private String gmt(String run) throws IOException {
        ok("export @" + run + " --format gmt --force -o @out.gmt");
        return read("out.gmt");
    }

    @BeforeEach
    void analyse() throws IOException {
        write("pairs.tsv", clique("A", 6) + clique("B", 4) + clique("C", 5));
        write("terms.gmt", "a\tAlpha\tA0\tA1\tA2\tA3\tA4\tA5\nb\tBeta\tB0\tB1\tB2\tB3\nc\tGamma\tC0\tC1\tC2\tC3\tC4\n");
        write("known.gmt", "Proteasome\tna\tA0\tA1\tA2\tA3\tA4\tA5\n");
        ok("predict @pairs.tsv -o @run");
        ok("enrich @run --gmt @terms.gmt");
        ok("cores @run --threads 1");
    }

    @Test
    void aConfidenceInATableIsNeverRoundedUpToTheNextHundredth() {
        assertThat(Stream.of(0.69996f, 0.70001f, 0.70846f, 1f).map(Decimals::confidence))
                .containsExactly(0.6999, 0.7, 0.7085, 1.0);
    }

    @Test
    void aWarningReachesTheReportOfTheRunAndOfASelectionWithoutItsFolder() throws IOException {
        write("dated.tsv", clique("A", 6) + "A0\t2-Sep\n");
        ok("predict @pairs.tsv @dated.tsv -o @dated --quiet");
        ok("select @dated --min-confidence 0.1 -o @chosen");

        assertThat(List.of(read("dated/report.html"), read("chosen/report.html")))
                .allMatch(page -> page.contains("\"dated.tsv: these names look like dates"))
                .noneMatch(page -> page.contains(folder.toString()));
    }

    @Test
    void aCuratedNameOutranksAPlaceholderAndLabellingKeepsTheAnalyses() throws IOException {
        write("few.gmt", "Other\tna\tA0\tA1\tA2\tA3\n");
        ok("enrich @run --gmt @few.gmt");
        assertThat(ok("select @run --known @known.gmt")).contains("Kept: cores, enrich.");
        assertThat(gmt("run")).contains("\tProteasome\tA0", "\tB0 and partners\tB0");
        assertThat(folder.resolve("run/outdated-1")).doesNotExist();
    }

    @Test
    void resultsFollowTheirMembersIntoAShortlistAndComeBack() throws IOException {
        String whole = read("run/cores.tsv");
        ok("select @run --min-size 5 -o @short");
        assertThat(gmt("short")).hasLineCount(2).contains("\tAlpha\tA0", "\tGamma\tC0");
        assertThat(read("short/cores.tsv")).contains("\tA0\tcore").doesNotContain("B0");
        assertThat(read("short/report.html")).contains("an earlier list, of 3 complexes");
        assertThat(ok("select @run --min-size 5 -o @short")).doesNotContain("Moved");

        ok("select @short");
        assertThat(read("short/cores.tsv")).isEqualTo(whole);
        assertThat(gmt("short")).contains("\tBeta\tB0");
    }

    @Test
    void aLongerListSaysWhatLacksResults() throws IOException {
        ok("select @run --min-size 6");
        ok("enrich @run --gmt @terms.gmt");
        assertThat(ok("select @run"))
                .contains("enrich has no results for 2 of these")
                .doesNotContain("cores has no");
        assertThat(gmt("run")).contains("\tAlpha\tA0", "\tna\tB0");
    }

    @Test
    void anAnalysisOfTheWholeListGoesStaleAloud() throws IOException {
        write("go.obo", """
                [Term]
                id: GO:0000001
                namespace: biological_process
                is_a: GO:0008150

                [Term]
                id: GO:0008150
                namespace: biological_process
                """);
        write("go.tsv", "gene\tterm\nA0\tGO:0000001\nA1\tGO:0000001\n");
        ok("coherence @run --annotations @go.tsv --ontology @go.obo");
        assertThat(ok("select @run --known @known.gmt")).contains("Kept: coherence, cores, enrich.");
        assertThat(ok("select @run --min-size 5")).contains("outdated-1: coherence.", "coherence was about the whole");
        assertThat(folder.resolve("run/outdated-1/coherence.tsv")).isNotEmptyFile();
    }

    @Test
    void onlyPredictOrForceReplacesARunOnOtherData() throws IOException {
        write("other.tsv", clique("X", 5) + clique("Y", 5));
        ok("predict @other.tsv -o @b");
        assertThat(run("select @run -o @b")).startsWith("1 ").contains("other data", "--force");
        assertThat(read("b/complexes.txt")).contains("X0");
        ok("select @run -o @b --force");
        assertThat(read("b/complexes.txt")).isEqualTo(read("run/complexes.txt"));
        assertThat(ok("predict @other.tsv -o @b"))
                .contains("Replaced the run on other data", "(pairs.tsv)", "outdated-1: cores, enrich.");
        assertThat(ok("predict @other.tsv -o @b")).doesNotContain("Replaced");
    }

    @Test
    void aTableThatWasSavedAgainStillCountsAndKeepsItsNotes() throws IOException {
        write("run/enrich.tsv", read("run/enrich.tsv").replace("\n", "\tmy note\r\n"));
        ok("report @run");
        assertThat(read("run/report.html")).contains("[\"b\",\"Beta\",\"terms.gmt\"]");
        ok("select @run --min-size 5");
        assertThat(read("run/enrich.tsv").lines()).hasSize(3).allMatch(line -> line.endsWith("my note"));
        assertThat(run("enrich @run --gmt @terms.gmt")).startsWith("1 ").contains("edited");
    }

    @Test
    void observedNetworksTakeTheReadingOptions() throws IOException {
        write("all.fasta", ">A0\nMKVLAGHEDSTWYNQ\n>B0\nMSTNPKPQRKTKRNT\n");
        write("seen.tsv", "x\ty\tz\tw\nu\tv\tA0\tA1\nt\ts\tA0\tA2\n");
        ok("predict @pairs.tsv --sequences @all.fasta --steps 2 -o @chains");
        ok("variant @chains --protein A0 --edit K2A --seeds 3 --observed @seen.tsv @seen.tsv --columns z,w");
        List<String> lines = Files.readAllLines(folder.resolve("chains/variant-quantiles.tsv"));
        int column = List.of(lines.get(0).split("\t", -1)).indexOf("observed_own");
        assertThat(Double.parseDouble(lines.get(1).split("\t", -1)[column])).isPositive();
    }
}
