package org.pcipg.statistics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

/** The expected values are SciPy's and scikit-learn's. */
class StatisticsTest {
    private static final double[] A = {2.1, 3.4, 1.9, 5.6, 4.4, 3.4};
    private static final double[] B = {1.2, 2.2, 1.9, 0.4, 2.5};

    @Test
    void welch() {
        assertThat(Welch.greater(Welch.Sample.of(A), Welch.Sample.of(B)))
                .isCloseTo(0.013649709809859344, within(1e-12));
        assertThat(Welch.greater(Welch.Sample.ofHits(7, 10), Welch.Sample.ofHits(4, 40)))
                .isCloseTo(0.0016532442150086438, within(1e-12));
        assertThat(Welch.greater(Welch.Sample.ofHits(3, 3), Welch.Sample.ofHits(0, 9)))
                .isZero();
        assertThat(Welch.greater(Welch.Sample.of(1), Welch.Sample.of(B))).isNaN();
    }

    @Test
    void mannWhitneyWithTies() {
        assertThat(MannWhitney.greater(A, B)).isCloseTo(0.033319746395226474, within(1e-12));
    }

    @Test
    void benjaminiHochberg() {
        assertThat(FalseDiscovery.adjust(new double[] {0.01, 0.04, 0.03, 0.005, 0.5, 0.03}))
                .containsExactly(new double[] {0.03, 0.048, 0.045, 0.03, 0.5, 0.045}, within(1e-12));
        assertThat(FalseDiscovery.adjust(new double[] {0.01, 0.002}, 5))
                .containsExactly(new double[] {0.025, 0.01}, within(1e-12));
    }

    @Test
    void normalisedMutualInformation() {
        assertThat(MutualInformation.normalised(
                        new int[] {0, 0, 0, 1, 1, 2, 2, 2, 3}, new int[] {5, 5, -6, -6, -6, 7, 7, 5, 7}))
                .isCloseTo(0.5597000402631418, within(1e-12));
    }
}
