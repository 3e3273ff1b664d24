package org.pcipg.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pcipg.Pcipg;
import org.pcipg.run.Prediction;
import org.pcipg.run.RunFolder;
import org.pcipg.simulation.Interactome;

class ExportVerbTest {
    @TempDir
    Path folder;

    private final StringWriter err = new StringWriter();

    private int run(Object... arguments) {
        return Main.run(
                new PrintWriter(new StringWriter()),
                new PrintWriter(err, true),
                Stream.of(arguments).map(String::valueOf).toArray(String[]::new));
    }

    @Test
    void aRunIsReportedAndExportedAndMistakesAreNamed() throws IOException {
        Prediction prediction =
                new Pcipg().steps(2).predict(Interactome.simulate(80, 1, 1).network());
        Path run = RunFolder.write(prediction, folder.resolve("run")).folder();
        Path table = folder.resolve("table.csv");

        assertThat(run("report", run)).isZero();
        assertThat(run.resolve("report.html"))
                .content(UTF_8)
                .contains(prediction.complexes().get(0).members());
        assertThat(run("export", run, "--format", "ClusterONE-csv", "-o", table))
                .isZero();
        assertThat(Files.readAllLines(table)).hasSize(1 + prediction.complexes().size());
        assertThat(run("export", run, "--format", "gmt", "-o", table)).isEqualTo(1);
        assertThat(run("export", run, "--format", "excel")).isEqualTo(2);
        assertThat(err.toString()).contains("--force", "expected one of graphml, cx2, gmt, xlsx");
        assertThat(run("export", run, "--format", "gmt", "-o", table, "--force"))
                .isZero();
        assertThat(table).content(UTF_8).startsWith("C1\tna\t");
    }
}
