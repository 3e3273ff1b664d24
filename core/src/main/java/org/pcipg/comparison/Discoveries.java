package org.pcipg.comparison;

import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/**
 * False-discovery rates of complexes that each have many tests. At a threshold, the rate is the number of tests
 * expected to pass by chance over the number of complexes with a test that passed, so it bounds the share of false
 * complexes and of false subunits alike. A test of three pairs cannot give a tiny p-value, and is expected to pass no
 * threshold that it cannot reach (Heyse 2011).
 */
final class Discoveries {
    private final NavigableMap<Double, Double> rates = new TreeMap<>();

    /** Takes the tests of each complex. */
    Discoveries(List<List<Surprise>> complexes) {
        NavigableMap<Double, Double> byChance = new TreeMap<>();
        NavigableMap<Double, Double> passed = new TreeMap<>();
        int continuous = 0;
        for (List<Surprise> tests : complexes) {
            passed.merge(tests.stream().mapToDouble(Surprise::pValue).min().orElse(1), 1.0, Double::sum);
            for (Surprise test : tests) {
                rates.put(test.pValue(), 1.0);
                continuous += test.attainable().isEmpty() ? 1 : 0;
                double below = 0;
                for (double p : test.attainable()) {
                    byChance.merge(p, p - below, Double::sum);
                    below = p;
                }
            }
        }
        accumulate(byChance);
        accumulate(passed);
        double least = 1;
        for (Map.Entry<Double, Double> rate : rates.descendingMap().entrySet()) {
            double p = rate.getKey();
            if (p < 1) {
                least = Math.min(least, (upTo(byChance, p) + continuous * p) / upTo(passed, p));
            }
            rate.setValue(least);
        }
    }

    private static void accumulate(NavigableMap<Double, Double> steps) {
        double sum = 0;
        for (Map.Entry<Double, Double> step : steps.entrySet()) {
            sum += step.getValue();
            step.setValue(sum);
        }
    }

    private static double upTo(NavigableMap<Double, Double> sums, double p) {
        Map.Entry<Double, Double> last = sums.floorEntry(p);
        return last == null ? 0 : last.getValue();
    }

    double qValue(Surprise test) {
        return upTo(rates, test.pValue());
    }
}
