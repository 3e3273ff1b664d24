package org.pcipg.calling;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.pcipg.Pcipg;
import org.pcipg.annotation.Annotations;
import org.pcipg.evaluation.Protocol;
import org.pcipg.evaluation.Scores;
import org.pcipg.internal.input.complexes.Overlaps;
import org.pcipg.internal.input.simulation.Interactome;
import org.pcipg.network.Network;
import org.pcipg.run.Complex;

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

    /** In each of 20 complexes of eight baits, FOUND is brought down by five, and FINDER only brings those five down. */
    @Test
    void aPreyOfMembersIsLikelierThanABaitThatNoneFound() {
        Network.Builder builder = Network.builder();
        for (int c = 0; c < 20; c++) {
            for (int i = 0; i < 8; i++) {
                for (int j = 0; j < 8; j++) {
                    builder.addPulldown(c + "m" + i, c + "m" + j, 1);
                }
                if (i < 5) {
                    builder.addPulldown(c + "m" + i, c + "FOUND", 1).addPulldown(c + "FINDER", c + "m" + i, 1);
                }
            }
        }
        Network directed = builder.build();
        Map<String, Complex.Subunit> with = subunits(directed);
        Map<String, Complex.Subunit> without = subunits(directed.withoutDirection());

        assertThat(without.get("0FOUND").probability())
                .isEqualTo(without.get("0FINDER").probability(), Offset.offset(1e-3));
        assertThat(with.get("0FOUND").probability())
                .isGreaterThan(with.get("0FINDER").probability() + 0.3);
        assertThat(List.of(
                        with.get("0FOUND").pulledDownBy(), with.get("0FINDER").pulledDownBy()))
                .containsExactly(5, 0);
    }

    private static Map<String, Complex.Subunit> subunits(Network network) {
        return new Pcipg()
                .predict(network).complexes().stream()
                        .flatMap(complex -> Stream.concat(complex.subunits().stream(), complex.nearMisses().stream()))
                        .collect(Collectors.toMap(Complex.Subunit::protein, subunit -> subunit));
    }
}
