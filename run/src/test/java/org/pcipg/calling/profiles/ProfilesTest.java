package org.pcipg.calling.profiles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pcipg.Pcipg;
import org.pcipg.Samples;
import org.pcipg.calling.Profiles;
import org.pcipg.calling.results.Fractionation;
import org.pcipg.evaluation.Protocol;
import org.pcipg.evaluation.Scores;
import org.pcipg.network.Identifiers;
import org.pcipg.network.Network;
import org.pcipg.parallel.Workers;
import org.pcipg.run.Prediction;
import org.pcipg.run.RunFolder;
import org.pcipg.run.store.RunWriter;
import org.pcipg.simulation.Interactome;

class ProfilesTest {
    private static final Interactome TRUTH = Interactome.simulate(400, 16, 3);
    private static final Network NETWORK = TRUTH.network();

    @TempDir
    Path folder;

    private Profiles profiles(List<Set<String>> complexes) {
        String matrix = Separations.matrix(NETWORK.names().list(), complexes, 60, 1);
        return Profiles.read(List.of(Samples.write(folder, "sec.tsv", matrix)), note -> {});
    }

    private static double score(Prediction prediction) {
        return Scores.of(prediction.complexList(), TRUTH.planted(), NETWORK, Protocol.DEFAULT)
                .weightedF1();
    }

    @Test
    void trueProfilesHelpANetworkAndOthersAreLeftOut() {
        Prediction without = new Pcipg().predict(NETWORK);
        Prediction with =
                new Pcipg().profiles(profiles(TRUTH.planted().complexes())).predict(NETWORK);
        assertThat(score(with)).isGreaterThan(score(without) + 0.05);
        assertThat(with.complexes().get(0).evidence()).containsExactly("profiles");

        List<String> notes = new ArrayList<>();
        Prediction unrelated =
                new Pcipg().notes(notes::add).profiles(profiles(List.of())).predict(NETWORK);
        assertThat(unrelated.complexList().complexes())
                .isEqualTo(without.complexList().complexes());
        assertThat(notes).anyMatch(note -> note.contains("sec.tsv is not used"));
    }

    @Test
    void aloneTheyGiveThePlantedComplexesAndNothingFromNoise() {
        Profiles planted = profiles(TRUTH.planted().complexes());
        Network network = planted.network(Identifiers.NONE, 2);
        Prediction prediction = new Pcipg().profiles(planted).predict(network);
        assertThat(score(prediction)).isGreaterThan(0.5);
        assertThatThrownBy(() -> new Pcipg().predict(network)).hasMessageContaining("with those profiles");

        try (RunWriter writer = RunWriter.open(folder.resolve("run"), false)) {
            writer.write(prediction);
        }
        Prediction stored = RunFolder.read(folder.resolve("run"));
        assertThat(stored.grounds().backings()).isEqualTo(prediction.grounds().backings());
        assertThat(stored.grounds().traces())
                .usingRecursiveComparison()
                .isEqualTo(prediction.grounds().traces());
        assertThat(stored.network().sources()).isEqualTo(network.sources());

        Profiles noise = profiles(List.of());
        assertThat(new Pcipg()
                        .profiles(noise)
                        .predict(noise.network(Identifiers.NONE, 2))
                        .complexes())
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"matrix,6,6", "reversed,6,6", "percent,6,6", "sec,20,60"})
    void theSeedDecidesNothing(String name, int least, int most) throws URISyntaxException {
        Profiles profiles = Profiles.read(
                List.of(Path.of(getClass().getResource(name + ".tsv").toURI())), note -> {});
        Network network = profiles.network(Identifiers.NONE, 2);
        List<int[]> list = new Pcipg().profiles(profiles).predict(network).sets();
        assertThat(list).hasSizeBetween(least, most);
        assertThat(new Pcipg().seed(5).profiles(profiles).predict(network).sets())
                .containsExactlyElementsOf(list);
    }

    @Test
    void likenessIsFishersZOfDampedAmounts() {
        // To the power of 3/4 these are 0 0 1 1 8 8 and 0 1 0 8 1 8, whose r is (80 - 54) / 76.
        Fractionation two = new Fractionation(
                "", List.of(), List.of(new float[] {0, 0, 1, 1, 16, 16}, new float[] {0, 1, 0, 16, 1, 16}));
        try (Workers workers = new Workers(1)) {
            Elution elution = Elution.of(two, new int[] {1, -1, 0}, workers);
            assertThat(Math.tanh(elution.likeness(0, 2))).isCloseTo(26 / 76.0, within(1e-5));
            assertThat(elution.likeness(0, 1)).isNaN();
            // Their steps are 0 1 0 7 0 and 1 -1 8 -7 7.
            assertThat(Math.tanh(elution.detail(0, 2))).isCloseTo(-50 / Math.sqrt(50 * 164), within(1e-5));
        }
    }

    @Test
    void aSetIsIsolatedIfItsMembersAreEachOthersNearest() {
        List<float[]> amounts = IntStream.range(0, 9)
                .mapToObj(row -> {
                    float[] peak = {1, 1, 1, 1, 1, 1};
                    peak[row / 3] = 100;
                    return peak;
                })
                .toList();
        try (Workers workers = new Workers(1)) {
            Elution elution = Elution.of(
                    new Fractionation("", List.of(), amounts),
                    IntStream.range(0, 9).toArray(),
                    workers);
            assertThat(elution.isolation(new int[] {3, 4, 5})).isEqualTo(1);
            assertThat(elution.isolation(new int[] {0, 1, 8})).isEqualTo(2 / 6.0);
        }
    }

    @Test
    void replicatesMeetWhateverOrderTheyListAGroupIn() {
        String rows = "\t1\t200\t90\t4\t0\t0\nC\t1\t190\t80\t9\t0\t0\nD\t0\t0\t3\t80\t90\t7\n";
        Profiles both = Profiles.read(
                List.of(Samples.write(folder, "1.tsv", "A;B" + rows), Samples.write(folder, "2.tsv", "B;A" + rows)),
                note -> {});
        assertThat(both.network(Identifiers.NONE, 1).names().list()).containsExactly("A", "C", "D");
    }
}
