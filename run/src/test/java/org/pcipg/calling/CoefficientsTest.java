package org.pcipg.calling;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pcipg.Pcipg;
import org.pcipg.Samples;
import org.pcipg.evaluation.Protocol;
import org.pcipg.evaluation.Scores;
import org.pcipg.network.ComplexList;
import org.pcipg.simulation.Interactome;

class CoefficientsTest {
    @TempDir
    Path folder;

    private Coefficients read(String text) {
        return Coefficients.read(Samples.write(folder, "c.tsv", text));
    }

    @Test
    void aTableReadsBackEvenFromAEuropeanSpreadsheet() {
        String table = Coefficients.shipped().toTable();
        assertThat(read(table.replace('\t', ';').replaceAll("(\\d)\\.", "$1,")).stages())
                .isEqualTo(Coefficients.shipped().stages());
        assertThatThrownBy(() -> read(table.replace("edge\tlog_load", "#")))
                .hasMessageContaining("the stage 'edge' must have a coefficient for each of");
        assertThatThrownBy(() -> read(table + "edge\tluck\t1\n")).hasMessageContaining("and no other");
    }

    @ParameterizedTest
    @ValueSource(strings = {"0.2.0", "0.3.0"})
    void aTableOfAnEarlierReleaseKeepsTheTermsThatLiveOnAndStillCalls(String release) throws Exception {
        Path path = Path.of(
                getClass().getResource("coefficients-" + release + ".tsv").toURI());
        Map<String, Double> stored = Files.readAllLines(path).stream()
                .skip(1)
                .map(line -> line.split("\t", -1))
                .collect(Collectors.toMap(row -> row[0] + " " + row[1], row -> Double.parseDouble(row[2])));
        List<String> notes = new ArrayList<>();
        Coefficients old = Coefficients.read(path, notes::add);
        Map<String, Map<String, Double>> ours = Coefficients.shipped().stages();

        assertThat(notes).singleElement().asString().contains("calibrate again");
        assertThat(old.stages().get("edge"))
                .containsEntry("log_load", stored.get("edge log_load"))
                .containsEntry(
                        "annotations.term_cosine",
                        stored.getOrDefault("edge+annotations term_cosine", stored.get("edge_annotated term_cosine")))
                .containsEntry(
                        "intercept",
                        stored.get("edge intercept") + 0.8 * stored.getOrDefault("edge model_cosine", 0.0));
        assertThat(old.stages().get("seed")).containsEntry("log_density", stored.get("complex log_density"));
        assertThat(old.stages().get("confidence")).containsEntry("seed_logit", stored.get("selected logit"));
        assertThat(old.stages().get("member"))
                .containsEntry("log_membership", ours.get("member").get("log_membership"));

        Interactome truth = Interactome.simulate(300, 2, 1);
        ComplexList found =
                new Pcipg().coefficients(old).predict(truth.network()).complexList();
        assertThat(Scores.of(found, truth.planted(), truth.network(), Protocol.DEFAULT)
                        .matchedF1())
                .isGreaterThan(0.8);
    }
}
