package org.pcipg.calling;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.net.URISyntaxException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pcipg.Pcipg;
import org.pcipg.Samples;
import org.pcipg.evaluation.Protocol;
import org.pcipg.evaluation.Scores;
import org.pcipg.internal.input.simulation.Interactome;
import org.pcipg.network.ComplexList;

class CoefficientsTest {
    @TempDir
    Path folder;

    private Coefficients read(String text) {
        return Coefficients.read(Samples.write(folder, "c.tsv", text));
    }

    @Test
    void aTableReadsBackEvenFromAEuropeanSpreadsheet() {
        String table = Coefficients.shipped().toTable();
        assertThat(read(table.replace('\t', ';').replace('.', ',')).stages())
                .isEqualTo(Coefficients.shipped().stages());
        assertThatThrownBy(() -> read(table.replace("edge\tlog_load", "#")))
                .hasMessageContaining("the stage 'edge' must have a coefficient for each of");
        assertThatThrownBy(() -> read(table + "edge\tluck\t1\n")).hasMessageContaining("and no other");
    }

    @Test
    void aTableOfTheLastReleaseStillCalls() throws URISyntaxException {
        Coefficients old = Coefficients.read(
                Path.of(getClass().getResource("coefficients-0.2.0.tsv").toURI()));
        assertThat(old.stages().get("edge").get("intercept")).isCloseTo(4.2813 + 0.8 * 0.1814, within(1e-9));
        assertThat(old.stages().get("edge+annotations").get("log_shared_partners"))
                .isCloseTo(0.9389 - 1.3173, within(1e-9));
        assertThat(old.stages().get("member"))
                .isEqualTo(Coefficients.shipped().stages().get("member"));

        Interactome truth = Interactome.simulate(300, 2, 1);
        ComplexList found =
                new Pcipg().coefficients(old).predict(truth.network()).complexList();
        assertThat(Scores.of(found, truth.planted(), truth.network(), Protocol.DEFAULT)
                        .matchedF1())
                .isGreaterThan(0.8);
    }
}
