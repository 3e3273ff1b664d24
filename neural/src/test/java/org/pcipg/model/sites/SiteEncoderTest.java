package org.pcipg.model.sites;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pcipg.model.sites.SiteEncoder.Encoding;
import org.pcipg.model.sites.SiteTraining.Example;
import org.pcipg.parallel.Workers;
import org.pcipg.protein.Chain;
import org.pcipg.simulation.Coils;

class SiteEncoderTest {
    private static final SiteEncoder ENCODER = SiteEncoder.shipped();

    private final Chain coil = Coils.coil(120, new Random(1));
    private final float[] xyz = coil.coordinates();

    @Test
    void movingAndTurningAChainChangesNothing() {
        Chain moved = Folds.chain(coil.sequence(), i -> {
            Point p = Point.at(xyz, i);
            return new Point(0.6f * p.y() - 0.8f * p.z() + 70, 0.8f * p.y() + 0.6f * p.z(), p.x() - 31);
        });
        Encoding expected = ENCODER.encode(coil);
        assertThat(ENCODER.encode(moved).chances()).containsExactly(expected.chances(), within(1e-3f));
    }

    @Test
    void theGreasyFaceOfAHelixIsItsSite() {
        float[] chances = ENCODER.encode(Folds.helix("LKEELKKLEEELKKLEEELKKELEELKKKLEEL", 0))
                .chances();
        assertThat(Math.min(chances[11], chances[18])).isGreaterThan(Math.max(chances[9], chances[16]));
        assertThat(chances[18]).isGreaterThan(0.25f);
    }

    @Test
    void disorderedResiduesAreNoSitesAndActAsIfUnresolved() {
        float[] plddt = new float[120];
        Arrays.fill(plddt, 90);
        Arrays.fill(plddt, 40, 60, 30);
        Chain gapped = Folds.chain(
                coil.sequence().substring(0, 40) + coil.sequence().substring(60),
                i -> Point.at(xyz, i < 40 ? i : i + 20));
        float[] expected = ENCODER.encode(gapped).chances();
        float[] chances = ENCODER.encode(coil.withPlddt(plddt)).chances();
        assertThat(Arrays.copyOfRange(chances, 40, 60)).containsOnly(0);
        assertThat(chances).startsWith(Arrays.copyOf(expected, 40)).endsWith(Arrays.copyOfRange(expected, 40, 100));

        plddt[7] = 55;
        assertThat(ENCODER.encode(coil.withPlddt(plddt)).chances()[7]).isCloseTo(chances[7] / 4, within(1e-6f));
        Encoding nothing = ENCODER.encode(coil.withPlddt(new float[120]));
        assertThat(nothing.sites()).isEmpty();
    }

    @Test
    void withoutPlddtALongLooseTailIsKnownByItsShape() {
        float[] helix = Folds.helix("A".repeat(30), 0).coordinates();
        Chain tailed = Folds.chain(
                "L".repeat(70),
                i -> i < 30 ? Point.at(helix, i) : Point.at(helix, 29).plus(i - 29, new Point(0, 0, 3.8f)));
        float[] chances = ENCODER.encode(tailed).chances();
        assertThat(Arrays.copyOf(chances, 20)).doesNotContain(0);
        assertThat(Arrays.copyOfRange(chances, 33, 70)).containsOnly(0);
    }

    @Test
    void theCutOffFallsWithTheMeanOfTheOrderedResiduesDownToATenth() {
        assertThat(sites(0.9f, 0.25f, 0.24f)).containsExactly(0, 1);
        assertThat(sites(0.2f, 0.12f, 0.01f, 0.01f, 0.01f, 0.01f, 0, 0, 0, 0)).containsExactly(0);
        assertThat(sites(0.09f, 0.001f, 0.001f, 0.001f)).isEmpty();
    }

    private static int[] sites(float... chances) {
        return new Encoding(chances).sites();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 5, 35_000})
    void everyLengthGetsChances(int length) {
        Chain straight = Folds.chain("X".repeat(length), i -> new Point(0, 0, 3.8f * i));
        for (Chain chain : List.of(straight, Folds.helix("A".repeat(length), 0))) {
            float[] chances = ENCODER.encode(chain).chances();
            assertThat(IntStream.range(0, length).filter(i -> chances[i] >= 0 && chances[i] <= 1))
                    .hasSize(length);
        }
    }

    @Test
    void threadsAndEarlierChainsLeaveNoTrace() {
        List<Chain> chains = IntStream.range(0, 20)
                .mapToObj(c -> Coils.coil(30 + 37 * c % 100, new Random(c)))
                .toList();
        try (Workers workers = new Workers(2)) {
            List<Encoding> shared = workers.map(chains.size(), c -> ENCODER.encode(chains.get(c)));
            for (int c = 0; c < chains.size(); c++) {
                assertThat(shared.get(c).chances())
                        .containsExactly(
                                SiteEncoder.shipped().encode(chains.get(c)).chances());
            }
        }
    }

    @Test
    void refusesASequenceAloneAndAPlddtOfAnotherLength() {
        assertThatIllegalArgumentException().isThrownBy(() -> ENCODER.encode(Chain.ofSequence("MKV")));
        assertThatIllegalArgumentException().isThrownBy(() -> ENCODER.encode(coil.withPlddt(new float[3])));
    }

    /** Only the mean over contacts can tell that a residue lies by a tryptophan. */
    @Test
    void trainingLearnsAPlantedRuleAndRepeatsItself() {
        Random random = new Random(2);
        List<Example> examples = new ArrayList<>();
        for (int c = 0; c < 150; c++) {
            Chain chain = Coils.coil(30, random);
            examples.add(new Example(chain, byTryptophan(chain), new float[30], 1));
        }
        SiteEncoder encoder = SiteTraining.fit(examples, true, 500);
        double[] sums = new double[2];
        int[] counts = new int[2];
        for (int c = 0; c < 20; c++) {
            Chain unseen = Coils.coil(30, random);
            float[] chances = encoder.encode(unseen).chances();
            boolean[] bound = byTryptophan(unseen);
            for (int i = 0; i < 30; i++) {
                sums[bound[i] ? 1 : 0] += chances[i];
                counts[bound[i] ? 1 : 0]++;
            }
        }
        assertThat(sums[1] / counts[1]).isGreaterThan(0.6);
        assertThat(sums[0] / counts[0]).isLessThan(0.1);
        assertThat(SiteTraining.fit(examples, false, 20).encode(coil).chances())
                .containsExactly(
                        SiteTraining.fit(examples, false, 20).encode(coil).chances());
    }

    private static boolean[] byTryptophan(Chain chain) {
        ChainTrace trace = new ChainTrace(chain);
        boolean[] bound = new boolean[chain.length()];
        for (int i = 0; i < bound.length; i++) {
            for (int j = 0; j < bound.length; j++) {
                bound[i] |= trace.kinds[j] == Residue.W && trace.centres[i].distance(trace.centres[j]) < 6.5;
            }
        }
        return bound;
    }
}
