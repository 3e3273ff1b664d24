package org.pcipg.calling.calibration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.pcipg.Pcipg;
import org.pcipg.SampleNetworks;
import org.pcipg.Samples;
import org.pcipg.calling.Coefficients;
import org.pcipg.calling.evidence.Features;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Network;
import org.pcipg.protein.Chains;
import org.pcipg.simulation.Interactome;

class CalibrationTest {
    @Test
    void regressionRecoversPlantedCoefficientsBesideAFixedOne() {
        Random random = new Random(1);
        float[] x = Samples.normal(20_000, random);
        List<Regression.Label> labels = new ArrayList<>();
        for (int i = 0; i < x.length; i++) {
            x[i] = 10 * x[i] + 5;
            labels.add(new Regression.Label(i, random.nextDouble() < Features.probability(0.1 * x[i] - 2) ? 1 : 0, 1));
        }
        Features features = new Features(List.of("x", "constant", "fixed"), row -> new double[] {x[row], 0, 1});
        Map<String, Double> fitted = Regression.fit(
                List.of(new Regression.Group(List.of(new Regression.Sample(features, labels)), 1)),
                Map.of("fixed", 3.0),
                term -> !term.equals("fixed"));
        assertThat(fitted.get("x")).isCloseTo(0.1, within(0.005));
        assertThat(fitted.get("constant")).isZero();
        assertThat(fitted.get("intercept")).isCloseTo(-2 - 3, within(0.06));
    }

    @Test
    void aComplexHasOneFoldInEveryNetworkAndItsPairsAreHeldOutWithIt() {
        ComplexList reference = SampleNetworks.complexes("ABCD CDEF");
        Curation whole = Curation.of(List.of(reference), SampleNetworks.network("A-B C-D E-F"));
        Curation part = Curation.of(List.of(reference), SampleNetworks.network("B-C D-Z"));
        int first = whole.fold(new int[] {0, 1});
        assertThat(part.fold(new int[] {0, 1, 2})).isEqualTo(first);
        assertThat(whole.heldOut(new int[] {2, 3}, first)).isTrue();
        assertThat(whole.heldOut(new int[] {2, 3}, whole.fold(new int[] {4, 5})))
                .isTrue();
        assertThat(whole.heldOut(new int[] {0, 1}, (first + 1) % Curation.FOLDS))
                .isFalse();
    }

    @Test
    void termsWithoutLabelsStayAsShippedAndTooFewComplexesAreRefused() {
        Interactome simulated = Interactome.simulate(300, 3, 1);
        Pcipg pcipg = new Pcipg();
        Network network = simulated.network();
        Coefficients fitted =
                pcipg.calibrate(List.of(pcipg.example(network, Chains.none(network), simulated.planted())));
        Map<String, Map<String, Double>> shipped = Coefficients.shipped().stages();
        for (String stage : List.of("edge", "seed", "member", "confidence")) {
            assertThat(fitted.stages().get(stage))
                    .allSatisfy((term, value) -> assertThat(
                                    value.equals(shipped.get(stage).get(term)))
                            .as(stage + " " + term)
                            .isEqualTo(Coefficients.isOfSource(term)));
        }

        Example few = (Example) pcipg.example(
                network,
                Chains.none(network),
                ComplexList.of("few", simulated.planted().complexes().subList(0, 5)));
        assertThatThrownBy(() -> pcipg.calibrate(List.of(few))).hasMessageContaining("only 5 curated complexes");
    }
}
