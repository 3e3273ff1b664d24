package org.pcipg;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pcipg.evaluation.Protocol;
import org.pcipg.evaluation.Scores;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Network;
import org.pcipg.protein.Chain;
import org.pcipg.protein.Chains;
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
        Network network = Samples.network(pairs);
        Chains oneResidue = new Chains(
                IntStream.range(0, network.size())
                        .mapToObj(p -> p == 0 ? Chain.ofSequence("M") : Chain.NONE)
                        .toList(),
                List.of());
        for (Profile profile : Profile.values()) {
            Prediction prediction = new Pcipg().profile(profile).steps(2).predict(network, oneResidue);
            assertThat(prediction.complexes())
                    .allMatch(complex -> complex.members().size() >= 3);
            assertThat(prediction.fit().losses()[1]).isPositive();
        }
    }
}
