package org.pcipg.network.pairs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pcipg.network.Fusion;
import org.pcipg.network.Identifiers;
import org.pcipg.network.Network;
import org.pcipg.network.NetworkFile;
import org.pcipg.network.NetworkOptions;

class DirectionTest {
    private static final String MITAB = "|-|-|-|-|-|-|-|taxid:9606|taxid:9606|-|-|-|-|-|-|-|";
    private static final String BAIT = "psi-mi:\"MI:0496\"(bait)";
    private static final String PREY = "psi-mi:\"MI:0498\"(prey)";

    @TempDir
    Path folder;

    static List<String> pulldowns(Network network) {
        List<String> found = new ArrayList<>();
        for (int u = 0; u < network.size(); u++) {
            for (int arc = network.graph().start(u); arc < network.graph().end(u); arc++) {
                if (network.pulledDown(arc)) {
                    found.add(network.names().get(u) + ">"
                            + network.names().get(network.graph().target(arc)));
                }
            }
        }
        return found;
    }

    private Path write(String text) throws IOException {
        return Files.writeString(folder.resolve("table.txt"), text.replace('|', '\t'));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Bait|Prey|AvgP\nGFP-A|B|0.5\nB|A|0.9\nC|A|1",
                "target|prey\nA|B\nB|A\nC|A",
                "Prey gene|Target gene|score\nB|A|0.5\nA|B|0.9\nA|C|1",
                "prey|bait\nB|A\nA|B\nA|C",
                "Bait GeneID|Bait Symbol|Prey GeneID|Prey Symbol\n1|A|2|B\n2|B|1|A\n3|C|1|A",
                """
                Official Symbol Interactor A|Official Symbol Interactor B|Experimental System|Experimental System Type
                A|B|Affinity Capture-MS|physical
                B|A|Affinity Capture-Western|physical
                C|A|Affinity Capture-MS|physical
                A|C|Co-fractionation|physical""",
                "x:A|x:B" + MITAB + BAIT + "|" + PREY + "\nx:A|x:B" + MITAB + PREY + "|" + BAIT + "\nx:A|x:C" + MITAB
                        + PREY + "|" + BAIT + "\nx:A|x:C" + MITAB + "-|-"
            })
    void filesThatNameTheBaitKeepIt(String text) throws IOException {
        Network network = NetworkFile.read(write(text), NetworkOptions.DEFAULT).network();
        assertThat(pulldowns(network)).containsExactly("A>B", "B>A", "C>A");
    }

    @Test
    void aPlainTableHasDirectionOnlyIfDeclaredAndKeepsItsNames() throws IOException {
        Path file = write("B-HA|A\nA|B\n");
        assertThat(Network.read(file).directed()).isFalse();
        Network network = NetworkFile.read(file, NetworkOptions.DEFAULT.withDirected(true))
                .clusterable();
        assertThat(pulldowns(network)).containsExactly("A>B", "B-HA>A");
        assertThat(network.withoutStrengths().directed()).isTrue();
        assertThat(network.withoutDirection().directed()).isFalse();
    }

    @Test
    void aSourceIsNoBait() throws IOException {
        assertThat(Network.read(write("source|target\nA|B\nC|A\n")).directed()).isFalse();
    }

    @Test
    void oneFileOfSeveralCanBeDeclaredDirected() throws IOException {
        Path pulled = write("B|A\nC|A\n");
        Path other = Files.writeString(folder.resolve("other.txt"), "A\tD\nD\tC\n");
        NetworkOptions options = NetworkOptions.DEFAULT.withDirectedFiles(Set.of(folder.resolve("./table.txt")));
        List<NetworkFile> files = NetworkFile.read(List.of(other, pulled), options);
        assertThat(files.get(0).network().directed()).isFalse();
        assertThat(pulldowns(files.get(1).network())).containsExactly("B>A", "C>A");
    }

    @Test
    void directionSurvivesIdentifiersAndFusion() throws IOException {
        Network first = Network.builder()
                .addPulldown("B", "A", 0.5)
                .addPulldown("P1", "B", 1)
                .add("B", "C")
                .build();
        Identifiers ids = Identifiers.read(write("A|P1\nB|P2\nC|P3\n"));
        assertThat(pulldowns(first.identifiedBy(ids))).containsExactly("A>B", "B>A");
        Network second = Network.builder().addPulldown("P3", "P2", 1).build();
        assertThat(pulldowns(Fusion.of(List.of(first, second), ids))).containsExactly("A>B", "B>A", "C>B");
    }
}
