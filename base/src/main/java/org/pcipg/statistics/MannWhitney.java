package org.pcipg.statistics;

import org.apache.commons.statistics.inference.AlternativeHypothesis;
import org.apache.commons.statistics.inference.MannWhitneyUTest;
import org.apache.commons.statistics.inference.PValueMethod;

/** The rank-sum test, by the normal approximation with corrections for ties and continuity. */
public final class MannWhitney {
    private static final MannWhitneyUTest TEST = MannWhitneyUTest.withDefaults()
            .with(AlternativeHypothesis.GREATER_THAN)
            .with(PValueMethod.ASYMPTOTIC);

    private MannWhitney() {}

    /** Returns the one-sided p-value that the first sample tends to be greater; NaN if either is empty. */
    public static double greater(double[] a, double[] b) {
        return a.length == 0 || b.length == 0 ? Double.NaN : TEST.test(a, b).getPValue();
    }
}
