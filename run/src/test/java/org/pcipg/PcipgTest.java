package org.pcipg;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pcipg.calling.Selection;
import org.pcipg.evaluation.Protocol;
import org.pcipg.evaluation.Scores;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Network;
import org.pcipg.protein.Chain;
import org.pcipg.protein.Chains;
import org.pcipg.run.Complex;
import org.pcipg.run.Prediction;
import org.pcipg.run.Profile;
import org.pcipg.simulation.Interactome;

class PcipgTest {
    private final Interactome simulated = Interactome.simulate(300, 2, 11);

    private Scores scores(ComplexList found) {
        return Scores.of(found, simulated.planted(), simulated.network(), Protocol.DEFAULT);
    }

    @Test
    void findsPlantedComplexesAndChanceDoesNot() {
        ComplexList found = new Pcipg().predict(simulated.network()).complexList();
        assertThat(scores(found).matchedF1()).isGreaterThan(0.7);
        assertThat(scores(found.shuffled(simulated.network().names(), 1)).matchedF1())
                .isLessThan(0.1);
    }

    @Test
    void trainingLetsThePapersCallsFindMore() {
        Pcipg paper = new Pcipg().profile(Profile.PAPER);
        double untrained = scores(paper.steps(0).predict(simulated.network()).complexList())
                .recall();
        double trained = scores(paper.steps(25).predict(simulated.network()).complexList())
                .recall();
        assertThat(trained).isGreaterThan(untrained + 0.1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"A-B", "A-B B-C A-C", "A-B A-C A-D A-E"})
    void tinyNetworksRunUnderBothProfiles(String pairs) {
        Network network = SampleNetworks.network(pairs);
        Chains oneResidue = Chains.of(IntStream.range(0, network.size())
                .mapToObj(p -> p == 0 ? Chain.ofSequence("M") : Chain.NONE)
                .toList());
        for (Profile profile : Profile.values()) {
            Prediction prediction = new Pcipg().profile(profile).steps(2).predict(network, oneResidue);
            assertThat(prediction.complexes())
                    .allMatch(complex -> complex.members().size() >= 3);
            assertThat(prediction.fit().losses()[1]).isPositive();
        }
    }

    @Test
    void theListHasNoNearCopiesAndDimersLeaveTheRestAlone() {
        Prediction prediction = new Pcipg().steps(5).predict(simulated.network());
        List<Complex> complexes = prediction.complexes();
        assertThat(complexes).extracting(Complex::confidence).isSortedAccordingTo(Comparator.reverseOrder());
        for (int i = 0; i < complexes.size(); i++) {
            for (Complex other : complexes.subList(0, i)) {
                List<String> members = complexes.get(i).members();
                double shared = (double)
                        members.stream().filter(other.members()::contains).count();
                assertThat(shared * shared / (members.size() * other.members().size()))
                        .isLessThanOrEqualTo(0.4);
            }
        }
        List<Complex> all = prediction.with(new Selection(0.0, 2)).complexes();
        assertThat(all)
                .containsAll(complexes)
                .anyMatch(complex -> complex.members().size() == 2);
        ToDoubleFunction<List<Complex>> stability =
                some -> some.stream().mapToDouble(Complex::stability).average().orElseThrow();
        assertThat(stability.applyAsDouble(all.subList(0, 10)))
                .isGreaterThan(stability.applyAsDouble(all.subList(all.size() - 10, all.size())) + 0.1);
    }

    @Test
    void theListIsTheSameOnAnyNumberOfThreadsAndNeedsNoModel() {
        Prediction one = new Pcipg().threads(1).predict(simulated.network());
        assertThat(one.complexes())
                .isEqualTo(new Pcipg()
                        .threads(3)
                        .steps(1)
                        .predict(simulated.network())
                        .complexes());
        assertThat(one.model().ifKnown()).isEmpty();
    }

    @Test
    void aHubAndALargeCliqueAreHandled() {
        Network.Builder builder = Network.builder();
        IntStream.range(0, 3000).forEach(i -> builder.add("hub", "leaf" + i));
        IntStream.range(0, 150 * 150).forEach(i -> builder.add("core" + i / 150, "core" + i % 150));
        assertThat(new Pcipg()
                        .steps(1)
                        .predict(builder.build())
                        .complexes()
                        .get(0)
                        .members())
                .hasSize(150)
                .allMatch(name -> name.startsWith("core"));
    }
}
