package org.pcipg.comparison;

import java.util.List;

/**
 * The outcome of one test of "nothing changed".
 *
 * @param pValue 1 where the change is too small to matter, however sure it is
 * @param attainable the p-values below 1 that the test could have given, ascending; empty if it can give any
 */
record Surprise(double pValue, List<Double> attainable) {
    /** A test with nothing to go on. */
    static final Surprise NONE = new Surprise(1, List.of(1.0));

    static Surprise continuous(double pValue) {
        return new Surprise(pValue, List.of());
    }
}
