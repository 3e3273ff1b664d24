package org.pcipg.evaluation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Supplier;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.pcipg.SampleNetworks;
import org.pcipg.io.InputException;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Network;
import org.pcipg.network.complexes.Thinning;

class ScoresTest {
    private final Network network = SampleNetworks.network("A-B B-C C-D D-E E-F F-G G-H H-I");

    /**
     * FGHX is cut to FGH and IXY drops out. ABC and ABCD both match ABCD, at 3/4 and 1, and only one can claim it. EHI
     * matches nothing, and AB is too small to count.
     */
    @Test
    void aHandWorkedCase() {
        Scores scores = Scores.of(
                SampleNetworks.complexes("ABC ABCD EHI AB"),
                SampleNetworks.complexes("ABCD FGHX IXY"),
                network,
                Protocol.DEFAULT);
        assertThat(scores).isEqualTo(new Scores(3, 2, 2 / 5.0, 1 / 2.0, 2 / 3.0, 1 / 2.0, 5 / 7.0, 1, 1, 1));
        assertThat(scores.weightedF1()).isEqualTo(2 / 5.0);
    }

    /** ABCE has three of ABCD's four and one stranger, at 9/16. FGHI holds FGH and one stranger, at 3/4. */
    @Test
    void everyWrongSubunitCosts() {
        Scores scores = Scores.of(
                SampleNetworks.complexes("ABCE FGHI"), SampleNetworks.complexes("ABCD FGH"), network, Protocol.DEFAULT);
        assertThat(scores.matchedF1()).isOne();
        assertThat(scores.weightedF1()).isEqualTo((9 / 16.0 + 3 / 4.0) / 2);
        assertThat(scores.subunitPrecision()).isEqualTo(6 / 8.0);
        assertThat(scores.subunitRecall()).isEqualTo(6 / 7.0);
    }

    /** ABE meets ABCDFG at 4/18, between the two thresholds, and FGHX is not wholly in the network. */
    @Test
    void thePublishedRulesDiffer() {
        ComplexList predicted = SampleNetworks.complexes("ABE");
        ComplexList reference = SampleNetworks.complexes("ABCDFG FGHX");
        assertThat(Scores.of(predicted, reference, network, Protocol.PUBLISHED))
                .isEqualTo(new Scores(1, 1, 1, 4 / 18.0, 1, 1, 2 / 6.0, 2 / 3.0, 2 / 3.0, 2 / 6.0));
        assertThat(Scores.of(predicted, reference, network, Protocol.DEFAULT).f1())
                .isZero();
    }

    @Property(tries = 300, seed = "1")
    void matchingsAgreeWithBruteForce(@ForAll long seed) {
        Random random = new Random(seed);
        int proteins = 7 + random.nextInt(8);
        Supplier<int[]> set = () -> random.ints(0, proteins)
                .distinct()
                .limit(3 + random.nextInt(3))
                .sorted()
                .toArray();
        List<int[]> predicted = Stream.generate(set).limit(7).toList();
        List<int[]> reference = Stream.generate(set).limit(6).toList();
        Scores scores = Scores.of(predicted, reference, Protocol.DEFAULT);
        assertThat(scores.mmr()).isCloseTo(best(predicted, reference, 0, affinity -> affinity) / 6, within(1e-12));
        assertThat(scores.matchedF1()).isCloseTo(2 * best(predicted, reference, 0, affinity -> 1) / 13, within(1e-12));
    }

    private static double best(List<int[]> predicted, List<int[]> reference, int used, DoubleUnaryOperator worth) {
        if (predicted.isEmpty()) {
            return 0;
        }
        List<int[]> rest = predicted.subList(1, predicted.size());
        double best = best(rest, reference, used, worth);
        for (int r = 0; r < reference.size(); r++) {
            int[] other = reference.get(r);
            double shared = (double) Arrays.stream(predicted.get(0))
                    .filter(p -> Arrays.binarySearch(other, p) >= 0)
                    .count();
            double affinity = shared * shared / (other.length * predicted.get(0).length);
            if ((used >> r & 1) == 0 && affinity >= 0.25) {
                best = Math.max(best, worth.applyAsDouble(affinity) + best(rest, reference, used | 1 << r, worth));
            }
        }
        return best;
    }

    @Test
    void aReferenceInOtherNamesIsAnErrorAndOneInAnotherCaseIsNot() {
        ComplexList predicted = SampleNetworks.complexes("ABC");
        assertThat(Scores.of(predicted, SampleNetworks.complexes("abc"), network, Protocol.DEFAULT)
                        .matchedF1())
                .isOne();
        assertThatThrownBy(() -> Scores.of(predicted, SampleNetworks.complexes("XYZ"), network, Protocol.DEFAULT))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("'X'", "'E'");
    }

    /** ABCD matches both ABC and BCDEFG, which do not match each other, and so it stands for them. */
    @Test
    void thinningKeepsTheComplexThatOverlapsMost() {
        ComplexList thinned = Thinning.distinct(SampleNetworks.complexes("ABC BCDEFG ABCD GHI HI"), network.names());
        assertThat(thinned.complexes())
                .isEqualTo(SampleNetworks.complexes("ABCD GHI").complexes());
    }
}
