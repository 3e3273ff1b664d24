package org.pcipg.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Network;
import org.pcipg.network.NetworkFile;
import org.pcipg.network.NetworkOptions;

class ExperimentTest {
    @TempDir
    Path folder;

    /** Against no controls, the means are 0.3 and 3, so the odds of 3 spectra are 0.1 × 10³ × exp(−2.7) = 6.72. */
    @Test
    void scoresMatchAHandWorkedCase() {
        String table = SaintList.of(List.of(
                new SaintList.Detection("A", "B", new int[] {3, 3}, new int[] {0, 0}),
                new SaintList.Detection("A", "C", new int[] {3, 3}, new int[] {2, 4})));
        assertThat(table.lines().skip(1))
                .containsExactly(
                        "A_bait\tACC_B\tB\t3|3\t6\t3.00\t2\t0|0\t0.87\t0.87\t0.87\t0.87\t0.87\t1.91\t10.00\t0.00\t",
                        "A_bait\tACC_C\tC\t3|3\t6\t3.00\t2\t2|4\t0.00\t0.00\t0.00\t0.00\t0.00\t-9.47\t1.00\t0.13\t");
    }

    @Test
    void highScoresArePlantedPairsAndLowOnesAreNot() {
        Experiment experiment = Experiment.simulate(folder, 3);
        NetworkFile file = NetworkFile.read(experiment.saint(), NetworkOptions.DEFAULT);
        assertThat(file.summary()).startsWith("SAINT");
        assertThat(file.baits()).isGreaterThan(200);
        List<Set<String>> planted = ComplexList.read(experiment.planted()).complexes();
        Network network = file.network();
        int[][] pairs = new int[2][2];
        network.forEachEdge((u, v, arc) -> {
            List<String> ends = List.of(network.names().get(u), network.names().get(v));
            pairs[network.strength(arc) >= 0.8 ? 1 : 0][planted.stream().anyMatch(c -> c.containsAll(ends)) ? 1 : 0]++;
        });
        assertThat(pairs[1][1]).isGreaterThan(3 * pairs[1][0]);
        assertThat(pairs[0][0]).isGreaterThan(3 * pairs[0][1]);
        assertThat(pairs[1][0]).isPositive();
    }

    @Test
    void itMayBeRepeatedButReplacesNothing() throws IOException {
        Experiment experiment = Experiment.simulate(folder, 1);
        assertThat(Experiment.simulate(folder, 1)).isEqualTo(experiment);
        Files.writeString(experiment.saint(), "mine");
        assertThatThrownBy(() -> Experiment.simulate(folder, 1)).hasMessageContaining("saint-1.txt: exists already");
        assertThat(experiment.saint()).hasContent("mine");
    }
}
