package org.pcipg.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class QuestionVerbsTest {
    private static final String SAINT = """
            Bait\tPrey\tPreyGene\tAvgP\tSaintScore\tBFDR
            WT_A0\tA0\tA0\t1\t1\t0
            WT_A0\tB0\tB0\t1\t1\t0
            WT_A0\tC0\tC0\t0.9\t0.9\t0
            WT_A0\tD0\tD0\t0.7\t0.7\t0.1
            WT_A0\tA1\tA1\t0.2\t0.2\t0.5
            WT_A0\t=SUM\t=SUM\t1\t1\t0
            KO_A0\tB0\tB0\t1\t1\t0
            KO_A0\tC0\tC0\t0\t0\t0.7
            """;

    @TempDir
    Path folder;

    private static String run(int code, Object... arguments) {
        StringWriter text = new StringWriter();
        PrintWriter both = new PrintWriter(text);
        int returned =
                Main.run(both, both, Stream.of(arguments).map(String::valueOf).toArray(String[]::new));
        assertThat(returned).as(text.toString()).isEqualTo(code);
        return text.toString();
    }

    private Path file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    private Path reference() throws IOException {
        return file(
                "reference.gmt",
                IntStream.range(0, 50)
                        .mapToObj(i -> "CPX-#\tring number #\tA#\tB#\tC#\tD#\tE#\n".replace("#", "" + i))
                        .collect(Collectors.joining()));
    }

    @Test
    void baitsNamesTheComplexesOfOneBaitThatPredictRefuses() throws IOException {
        Path table = file("saint.txt", SAINT);
        assertThat(run(1, "predict", table, "-o", folder.resolve("run"))).contains("pcipg baits");
        assertThat(run(0, "baits", table, "--complexes", reference(), "-o", folder))
                .contains("A0\tWT\tring number 0 (CPX-0)\t3\t4\tyes", "\tB0 C0 D0\t\tE0\t", "\t'=SUM\t", "above 0.5");
        assertThat(folder.resolve("bait-complexes.html")).content().contains("ring number 0");
        assertThat(run(0, "baits", table, "--complexes", reference(), "--min-score", 0.8, "-o", folder))
                .contains("\tB0 C0\tD0\tE0\t");
    }

    @Test
    void baitsTakesTheFirstColumnAsTheBait() throws IOException {
        Path table = file("pairs.tsv", "A3\tB3\nA3\tC3\nA3\tD3\n");
        assertThat(run(0, "baits", table, "--complexes", reference())).contains("A3\t\tring number 3 (CPX-3)\t3\t4");
    }

    @Test
    void geneNamesStandBesideTheUsersOwn() throws IOException {
        Path table = file("saint.txt", SAINT);
        Path ids = file("ids.tsv", "id\tgene\nA0\tAnn\nB0\tBob\nE0\tEve\n");
        assertThat(run(0, "baits", table, "--complexes", reference(), "--ids", ids))
                .contains("\tB0 C0 D0\t\tE0\t\tAnn\tBob C0 D0\t\tEve\n");
        run(0, "compare", table, "--ids", ids, "-o", folder);
        assertThat(folder.resolve("comparison.tsv")).content().contains("A0 B0 C0 D0\t", "Ann Bob C0 D0\t");
        assertThat(folder.resolve("comparison-subunits.tsv")).content().containsPattern("\tB0\t.*\tBob\n");
    }

    @Test
    void theBackgroundIsTheColumnThatNamesThePreys() throws IOException {
        Path table = file("pairs.tsv", "A3\tB3\nA3\tC3\n");
        Path seen = file("seen.csv", "7,A3\n7,B3;B4\n8,C3\n8,D3\n9,A4\n9,\n");
        assertThat(run(0, "baits", table, "--complexes", reference(), "--background", seen))
                .contains("with 5 proteins as the background");
    }

    @Test
    void anotherFileOfTheSameNameIsKept() throws IOException {
        Path table = file("bait-complexes.tsv", SAINT);
        assertThat(run(1, "baits", table, "--complexes", reference(), "-o", folder))
                .contains("not an earlier result");
        assertThat(table).hasContent(SAINT);
    }

    @Test
    void compareSplitsATableByItsConditions() throws IOException {
        Path table = file("saint.txt", SAINT);
        assertThat(run(0, "compare", table, "-o", folder)).contains("From WT to KO: 0 lost");
        assertThat(folder.resolve("comparison.tsv")).content().contains("A0 and its preys\t\tWT\tKO\tunclear");
        assertThat(run(0, "compare", table, "--baseline", "ko", "-o", folder)).contains("From KO to WT");
        assertThat(run(1, "compare", table, "--baseline", "x", "-o", folder)).contains("[WT, KO]");
    }

    @Test
    void compareReplacesTheTablesOfAnOlderRelease() throws IOException {
        file("comparison.tsv", "complex\tknown_as\tbaseline\tcondition\tchange\tq_value\tpairs_in_baseline\n");
        assertThat(run(0, "compare", file("saint.txt", SAINT), "-o", folder))
                .contains("A0 and its preys: unclear; perhaps lost =SUM C0 D0");
        assertThat(folder.resolve("comparison.tsv")).content().contains("\tevent\tparts\n");
        assertThat(folder.resolve("comparison-proteins.tsv")).content().contains("\nC0\t\tKO\tunclear\t");
    }

    @Test
    void aRunServesAsComplexesAndIsNoChangeFromItself() throws IOException {
        String cliques = IntStream.range(0, 30)
                .mapToObj(i -> "A#\tB#\nA#\tC#\nA#\tD#\nB#\tC#\nB#\tD#\nC#\tD#\n".replace("#", "" + i))
                .collect(Collectors.joining());
        Path pairs = file("pairs.tsv", cliques);
        Path stored = folder.resolve("run");
        run(0, "predict", pairs, "-o", stored);
        assertThat(run(0, "compare", stored, pairs, "-o", folder))
                .contains("From run to pairs.tsv: 0 lost, 0 gained, 0 rewired, 0 unclear, 30 shared");
        assertThat(run(0, "predict", pairs, file("saint.txt", SAINT), "-o", folder.resolve("fused")))
                .contains("saint.txt alone has too few baits", "pcipg baits");
        assertThat(run(1, "compare", stored, "-o", folder)).contains("needs two runs");
        assertThat(run(0, "baits", file("saint.txt", SAINT), "--complexes", stored))
                .containsPattern("A0\tWT\tC\\d+ \\(A0, B0, C0, ...\\)\t3\t3");
    }
}
