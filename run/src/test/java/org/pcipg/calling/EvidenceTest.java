package org.pcipg.calling;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.pcipg.Pcipg;
import org.pcipg.annotation.Annotations;
import org.pcipg.evaluation.Protocol;
import org.pcipg.evaluation.Scores;
import org.pcipg.network.Network;
import org.pcipg.network.complexes.Overlaps;
import org.pcipg.run.Prediction;
import org.pcipg.simulation.Interactome;

/** What each source of evidence does to a whole prediction. */
class EvidenceTest {
    /** Gives the members of each set a term of their own. Other proteins have none. */
    private static Annotations termsOf(List<int[]> sets, int proteins) {
        Overlaps homes = new Overlaps(sets);
        return new Annotations(
                IntStream.range(0, proteins).mapToObj(homes::homes).toList(),
                sets.stream().mapToInt(set -> set.length).toArray(),
                proteins,
                List.of());
    }

    @Test
    void trueTermsHelpAndShuffledOnesDoNot() {
        Interactome truth = Interactome.simulate(400, 16, 3);
        Network network = truth.network();
        ToDoubleFunction<Annotations> score = terms -> Scores.of(
                        new Pcipg().annotations(terms).predict(network).complexList(),
                        truth.planted(),
                        network,
                        Protocol.DEFAULT)
                .weightedF1();
        double without = score.applyAsDouble(Annotations.NONE);
        List<int[]> shuffled = truth.planted().shuffled(network.names(), 1).within(network.names());

        assertThat(score.applyAsDouble(termsOf(truth.planted().within(network.names()), network.size())))
                .isGreaterThan(without + 0.1);
        assertThat(score.applyAsDouble(termsOf(shuffled, network.size()))).isLessThan(without + 0.02);
    }

    /** In each of 20 complexes of eight, all but one subunit share a term. */
    @Test
    void aSubunitThatNoAnnotationKnowsStaysInItsComplex() {
        Network.Builder builder = Network.builder();
        IntStream.range(0, 20 * 64).forEach(i -> builder.add(i / 64 + "m" + i % 8, i / 64 + "m" + i / 8 % 8));
        Network network = builder.build();
        Prediction without = new Pcipg().predict(network);
        List<int[]> annotated =
                without.sets().stream().map(set -> Arrays.copyOf(set, 7)).toList();

        assertThat(without.sets()).hasSize(20).allMatch(set -> set.length == 8);
        assertThat(new Pcipg()
                        .annotations(termsOf(annotated, network.size()))
                        .predict(network)
                        .sets())
                .containsExactlyInAnyOrderElementsOf(without.sets());
    }
}
