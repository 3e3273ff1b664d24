package org.pcipg.comparison;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.pcipg.comparison.Comparison.Change;

/** What two conditions measured, ready to be asked about any protein or complex. Proteins are numbered by a {@link Roll}. */
interface Measurements {
    /** One test, and what happened if it passes. It lists the p-values that it could have given, unless it can give any. */
    record Surprise(Change change, double pValue, List<Double> attainable) {
        static final Surprise NONE = new Surprise(Change.UNCLEAR, 1, List.of(1.0));
    }

    record Pairs(
            @Nullable Integer before,
            double expectedBefore,
            @Nullable Integer after,
            double expectedAfter) {
        static final Pairs NONE = new Pairs(null, Double.NaN, null, Double.NaN);
    }

    record Travel(double moved, double shift, double log2Ratio) {
        static final Travel NONE = new Travel(Double.NaN, Double.NaN, Double.NaN);
    }

    /** The evidence on a protein, a subunit or a complex, with the verdict if no test passes, and whether it fell or rose. */
    record Finding(List<Surprise> tests, Change otherwise, boolean fell, Pairs pairs, Travel travel) {
        Surprise surest() {
            return tests.stream().min(Comparator.comparing(Surprise::pValue)).orElse(Surprise.NONE);
        }
    }

    /** The evidence on a complex. Its parts are what holds together in the condition where the whole does not. */
    record Outcome(Finding whole, List<Finding> subunits, List<Set<Integer>> parts) {
        List<Surprise> tests() {
            List<Surprise> tests = new ArrayList<>(whole.tests);
            subunits.forEach(subunit -> tests.addAll(subunit.tests));
            return tests;
        }
    }

    Finding ofProtein(int protein);

    /** A member that neither condition has is -1. So is the bait, unless the members are one bait and its preys. */
    Outcome ofComplex(List<Integer> members, int bait);
}
