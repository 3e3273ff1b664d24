package org.pcipg.comparison;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Function;
import org.pcipg.comparison.Comparison.Change;
import org.pcipg.comparison.Measurements.Finding;
import org.pcipg.comparison.Measurements.Surprise;

/**
 * False-discovery rates of complexes, or proteins, that each have many tests. At a threshold, the rate is the number of tests
 * expected to pass by chance over the number of complexes with a test that passed, so it bounds the share of false
 * complexes and of false subunits alike. A test of three pairs cannot give a tiny p-value, and is expected to pass no
 * threshold that it cannot reach (Heyse 2011).
 */
final class Discoveries {
    record Call(Change change, double q) {}

    private final double fdr;
    private final NavigableMap<Double, Double> rates = new TreeMap<>();

    <T> Discoveries(List<T> complexes, Function<T, List<Surprise>> testsOf, double fdr) {
        this.fdr = fdr;
        Map<Double, Double> byChance = new HashMap<>();
        Map<Double, Integer> passing = new HashMap<>();
        int continuous = 0;
        for (List<Surprise> tests : complexes.stream().map(testsOf).toList()) {
            passing.merge(tests.stream().mapToDouble(Surprise::pValue).min().orElse(1), 1, Integer::sum);
            for (Surprise test : tests) {
                rates.put(test.pValue(), 1.0);
                continuous += test.attainable().isEmpty() ? 1 : 0;
                double below = 0;
                for (double p : test.attainable()) {
                    rates.put(p, 1.0);
                    byChance.merge(p, p - below, Double::sum);
                    below = p;
                }
            }
        }
        double expected = 0;
        int passed = 0;
        for (Map.Entry<Double, Double> rate : rates.headMap(1.0).entrySet()) {
            expected += byChance.getOrDefault(rate.getKey(), 0.0);
            passed += passing.getOrDefault(rate.getKey(), 0);
            rate.setValue(passed == 0 ? 1 : (expected + continuous * rate.getKey()) / passed);
        }
        double least = 1;
        for (Map.Entry<Double, Double> rate : rates.descendingMap().entrySet()) {
            least = Math.min(least, rate.getValue());
            rate.setValue(least);
        }
    }

    Call call(Finding finding) {
        double q = rates.getOrDefault(finding.surest().pValue(), 1.0);
        return new Call(q <= fdr ? finding.surest().change() : finding.otherwise(), q);
    }
}
