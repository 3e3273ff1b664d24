package org.pcipg.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pcipg.Pcipg;
import org.pcipg.run.Complex;
import org.pcipg.run.Prediction;
import org.pcipg.run.RunFolder;
import org.pcipg.simulation.Interactome;

class ExplainVerbTest {
    @TempDir
    Path folder;

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    private int run(Object... arguments) {
        return Main.run(
                new PrintWriter(out, true),
                new PrintWriter(err, true),
                Stream.of(arguments).map(String::valueOf).toArray(String[]::new));
    }

    @Test
    void aConfidenceIsRoundedDownAsInThePage() {
        Prediction prediction =
                new Pcipg().predict(Interactome.simulate(200, 1, 1).network());
        Path run = RunFolder.write(prediction, folder.resolve("run")).folder();
        Complex close = prediction.complexes().stream()
                .filter(complex -> 100 * complex.confidence() % 1 > 0.5)
                .findFirst()
                .orElseThrow();
        String shown = BigDecimal.valueOf(close.confidence())
                .setScale(2, RoundingMode.DOWN)
                .toString();

        assertThat(run("explain", run, close.id(), close.members().get(0))).isZero();
        assertThat(out.toString())
                .contains("at a confidence of " + shown + " ")
                .containsPattern("member +" + close.id() + " +" + shown + " ");
    }

    @Test
    void aRunIsLabelledNamedExplainedAndCutByStatus() throws IOException {
        Prediction prediction =
                new Pcipg().predict(Interactome.simulate(200, 1, 1).network());
        Path run = RunFolder.write(prediction, folder.resolve("run")).folder();
        List<String> first = prediction.complexes().get(0).members();
        String lead = first.get(0);
        Path gmt = Files.writeString(
                folder.resolve("a.gmt"),
                "CPX-1\tRing complex\t" + String.join("\t", first.subList(1, first.size())) + "\n");
        Path plain = Files.writeString(
                folder.resolve("b.txt"),
                String.join("\t", prediction.complexes().get(1).members()) + "\n");
        Path ids = Files.writeString(folder.resolve("ids.tsv"), "id\tgene\tsynonyms\n" + lead + "\tLead\tFORMER\n");

        assertThat(run("export", run, "--format", "gmt", "--status", "new", "-o", folder.resolve("x.gmt")))
                .isEqualTo(1);
        assertThat(run("select", run, "--known", gmt, "--known", plain, "--ids", ids, "--status", "known,extended"))
                .isZero();
        assertThat(run.resolve("leads.tsv"))
                .content()
                .contains("new subunit\t" + lead + "\tC1\tRing complex (CPX-1)\t");
        assertThat(run.resolve("complexes.tsv"))
                .content()
                .contains("\tknown\tline 1 of b.txt (")
                .doesNotContain("\tnew\t");

        assertThat(run("explain", run, "formar", "former")).isEqualTo(1);
        assertThat(out.toString())
                .startsWith("Lead (" + lead + ") is in C1")
                .contains("Ring complex (CPX-1): new subunit");
        assertThat(err.toString()).contains("--known", "Did you mean Lead (" + lead + ")?");
    }
}
