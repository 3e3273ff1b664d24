package org.pcipg.calling.evidence;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Stream;
import org.pcipg.calling.Coefficients;

/** A table of numbers with named columns. A row is worked out when it is asked for, as a large network's would fill the memory. */
public record Features(List<String> names, IntFunction<double[]> rows) {
    static final Features INTERCEPT = new Features(List.of(Coefficients.INTERCEPT), row -> new double[] {1});

    /** Returns these columns as a source's terms. */
    Features of(String source) {
        return new Features(names.stream().map(name -> source + "." + name).toList(), rows);
    }

    /** Returns these columns and then another's. */
    public Features and(Features more) {
        return new Features(
                Stream.concat(names.stream(), more.names.stream()).toList(),
                row -> joined(rows.apply(row), more.rows.apply(row)));
    }

    /** Returns a source's columns, and then another's times the first of them, which is how much the source knows. */
    public Features andKnownTimes(Features other) {
        return new Features(
                Stream.concat(names.stream(), other.names.stream().map(name -> "known_" + name))
                        .toList(),
                row -> {
                    double[] terms = rows.apply(row);
                    double[] all = joined(terms, other.rows.apply(row));
                    for (int j = terms.length; j < all.length; j++) {
                        all[j] *= terms[0];
                    }
                    return all;
                });
    }

    public static double[] joined(double[] first, double... second) {
        double[] both = Arrays.copyOf(first, first.length + second.length);
        System.arraycopy(second, 0, both, first.length, second.length);
        return both;
    }

    /** Returns each row's sum of features times coefficients. A feature without one counts for nothing. */
    public IntToDoubleFunction logits(Map<String, Double> coefficients) {
        double[] slopes = new double[names.size()];
        Arrays.setAll(slopes, j -> coefficients.getOrDefault(names.get(j), 0.0));
        double intercept = coefficients.getOrDefault(Coefficients.INTERCEPT, 0.0);
        return row -> {
            double[] values = rows.apply(row);
            double logit = intercept;
            for (int j = 0; j < slopes.length; j++) {
                logit += slopes[j] * values[j];
            }
            return logit;
        };
    }

    public static double probability(double logit) {
        return 1 / (1 + Math.exp(-logit));
    }

    public static double logit(double probability) {
        return Math.log(probability / (1 - probability));
    }
}
