package org.pcipg.calling;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.pcipg.Pcipg;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Network;
import org.pcipg.network.complexes.Overlaps;
import org.pcipg.run.Complex;
import org.pcipg.run.Prediction;
import org.pcipg.simulation.Interactome;

/** Small inputs whose right answer is known. */
class NoiseTest {
    private static Path file(String name) throws URISyntaxException {
        return Path.of(NoiseTest.class.getResource(name).toURI());
    }

    private static Prediction predict(String name) throws URISyntaxException {
        return new Pcipg().predict(Network.read(file(name)));
    }

    @ParameterizedTest
    @CsvSource({
        "noise30.tsv,stronger than chance",
        "noise100.tsv,stronger than chance",
        "corr20.tsv,random networks",
        "erdense.tsv,random networks",
        "ersparse.tsv,random networks",
        "star5.txt,each bait",
        "star20.txt,each bait"
    })
    void noiseGivesNothingAndSaysWhy(String name, String reason) throws URISyntaxException {
        Prediction prediction = predict(name);
        assertThat(prediction.complexes()).isEmpty();
        assertThat(prediction.whyEmpty().orElseThrow()).contains(reason);
    }

    @ParameterizedTest
    @ValueSource(strings = {"pl60", "dense150", "bip"})
    void thePlantedComplexesAreFoundWhole(String name) throws URISyntaxException {
        assertThat(predict(name + ".tsv").complexList().complexes())
                .containsExactlyInAnyOrderElementsOf(
                        ComplexList.read(file(name + ".truth")).complexes());
    }

    @ParameterizedTest
    @CsvSource({"share2.tsv,10", "half.tsv,10", "two5.tsv,5"})
    void twoCliquesAreBothWholeWhateverTheyShare(String name, int size) throws URISyntaxException {
        assertThat(predict(name).complexes())
                .hasSize(2)
                .allMatch(c -> c.members().size() == size && c.density() == 1);
    }

    /** Two baits and their six preys close no triangle, and the table does not say which are the baits. */
    @Test
    void groupsOfBaitsAreFoundWithoutADirection() {
        Network.Builder table = Network.builder();
        IntStream.range(0, 120)
                .forEach(i -> table.add("G" + i / 12 + "bait" + i % 2, "G" + i / 12 + "prey" + i % 12 / 2));
        assertThat(new Pcipg().predict(table.build()).complexes())
                .hasSize(10)
                .allMatch(c -> c.size() == 8
                        && c.members().get(7).equals(c.members().get(0).replace("bait0", "prey5")));
    }

    @Test
    void twoComplexesPassAmongTwentyProteinsWhoseOtherPairsAreWeak() {
        Network.Builder table = Network.builder();
        Random random = new Random(1);
        for (int u = 0; u < 20; u++) {
            for (int v = 0; v < u; v++) {
                boolean planted = u < 5 || (v >= 5 && u < 9);
                table.add("P" + (10 + u), "P" + (10 + v), (planted ? 0.85 : 0.45) + random.nextDouble(0.1));
            }
        }
        assertThat(new Pcipg().predict(table.build()).sets())
                .containsExactlyInAnyOrder(new int[] {0, 1, 2, 3, 4}, new int[] {5, 6, 7, 8});
    }

    @Test
    void aNetworkThatIsOneSmallCliqueIsOneComplex() {
        Network.Builder clique = Network.builder();
        IntStream.range(0, 36).forEach(i -> clique.add("P" + i / 6, "P" + i % 6, 0.8 + i / 200.0));
        assertThat(new Pcipg().predict(clique.build()).sets()).containsExactly(new int[] {0, 1, 2, 3, 4, 5});
    }

    @Test
    void confidenceDoesNotDriftWithTheSizeOfAnAllPairsTable() {
        double[] means = IntStream.of(80, 400)
                .mapToDouble(proteins -> {
                    assertThat(new Pcipg()
                                    .predict(
                                            Interactome.allPairs(proteins, 0, 1).network())
                                    .complexes())
                            .isEmpty();
                    Interactome truth = Interactome.allPairs(proteins, 8, 1);
                    Prediction found = new Pcipg().predict(truth.network());
                    assertThat(found.complexList().complexes())
                            .containsExactlyInAnyOrderElementsOf(truth.planted().complexes());
                    return found.complexes().stream()
                            .mapToDouble(Complex::confidence)
                            .average()
                            .orElseThrow();
                })
                .toArray();
        assertThat(means[0]).isGreaterThan(0.7).isCloseTo(means[1], within(0.05));
    }

    @Test
    void pValuesOfARandomGraphAreNotSmall() throws URISyntaxException {
        List<Complex> sets = predict("ersparse.tsv").with(new Selection(0.0, 3)).complexes();
        assertThat(sets).hasSizeGreaterThan(50);
        assertThat(sets.stream().filter(set -> set.pValue() < 0.05).count()).isLessThan(sets.size() / 10);
    }

    @Test
    void theFalseShareOfAListIsWithinItsRate() {
        Interactome truth = Interactome.simulate(800, 8, 1);
        Overlaps planted = new Overlaps(truth.planted().within(truth.network().names()));
        List<int[]> sets = new Pcipg().predict(truth.network()).sets();
        assertThat(sets).hasSizeGreaterThan(50);
        assertThat(sets.stream().filter(set -> !planted.matches(set)).count()).isLessThanOrEqualTo(sets.size() / 10);
    }
}
