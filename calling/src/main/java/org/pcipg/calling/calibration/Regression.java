package org.pcipg.calling.calibration;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pcipg.calling.Coefficients;
import org.pcipg.calling.evidence.Features;
import org.pcipg.calling.study.Constants;

/** Weighted logistic regression by Newton's method, with a small ridge on the standardised features. */
final class Regression {
    private static final int MOST_STEPS = 100;

    /** One row of a table of features, and how true it is, from 0 to 1. */
    record Label(int row, double target, double weight) {}

    /** The labelled rows of one study. */
    record Sample(Features features, List<Label> labels) {}

    /** Samples that together have a weight, however many rows they have. */
    record Group(List<Sample> samples, double weight) {}

    /** A row's free features, and the log-odds that the other terms give it. */
    private record Observation(double[] x, double offset, double target, double weight) {}

    private Regression() {}

    /**
     * Fits the free terms of a regression, and returns them, or nothing if there is no positive or no negative row. A feature
     * that a sample lacks is 0 there. Groups without a positive row are left out.
     */
    static Map<String, Double> fit(List<Group> groups, Map<String, Double> terms, Predicate<String> free) {
        List<String> names = Stream.concat(
                        groups.stream()
                                .flatMap(group -> group.samples.stream())
                                .flatMap(sample -> sample.features.names().stream()),
                        Stream.of(Coefficients.INTERCEPT))
                .distinct()
                .filter(free)
                .toList();
        Map<String, Double> fixed = new HashMap<>(terms);
        fixed.keySet().removeIf(free);
        List<Observation> rows = new ArrayList<>();
        groups.forEach(group -> observe(group, names, fixed, rows));
        if (rows.stream().allMatch(row -> row.target == 1)) {
            return Map.of();
        }
        double total = rows.stream().mapToDouble(Observation::weight).sum();
        double[] variances = new double[names.size()];
        Arrays.setAll(variances, j -> {
            double mean = rows.stream().mapToDouble(r -> r.weight * r.x[j]).sum() / total;
            return 1e-6
                    + rows.stream()
                                    .mapToDouble(r -> r.weight * (r.x[j] - mean) * (r.x[j] - mean))
                                    .sum()
                            / total;
        });
        double[] beta = new double[names.size()];
        for (int step = 0; step < MOST_STEPS && improve(beta, rows, variances, Constants.RIDGE * total); step++) {}
        Map<String, Double> fitted = new LinkedHashMap<>();
        for (int j = 0; j < beta.length; j++) {
            fitted.put(names.get(j), beta[j]);
        }
        return fitted;
    }

    private static void observe(Group group, List<String> names, Map<String, Double> fixed, List<Observation> rows) {
        List<Label> all =
                group.samples.stream().flatMap(sample -> sample.labels.stream()).toList();
        double total = all.stream().mapToDouble(Label::weight).sum() / group.weight;
        for (Sample sample : all.stream().anyMatch(label -> label.target > 0) ? group.samples : List.<Sample>of()) {
            int[] places =
                    names.stream().mapToInt(sample.features.names()::indexOf).toArray();
            int intercept = names.indexOf(Coefficients.INTERCEPT);
            for (Label label : sample.labels) {
                double[] values = sample.features.rows().apply(label.row);
                double[] x = new double[places.length];
                Arrays.setAll(x, j -> j == intercept ? 1 : places[j] < 0 ? 0 : values[places[j]]);
                double offset = fixed.getOrDefault(Coefficients.INTERCEPT, 0.0);
                for (int j = 0; j < values.length; j++) {
                    offset += values[j]
                            * fixed.getOrDefault(sample.features.names().get(j), 0.0);
                }
                rows.add(new Observation(x, offset, label.target, label.weight / total));
            }
        }
    }

    /** Takes a Newton step, shortened if it is long, and returns whether it was worth taking another. */
    private static boolean improve(double[] beta, List<Observation> rows, double[] variances, double ridge) {
        int size = beta.length;
        double[][] hessian = new double[size][size];
        double[] gradient = new double[size];
        for (Observation row : rows) {
            double logit = row.offset;
            for (int j = 0; j < size; j++) {
                logit += beta[j] * row.x[j];
            }
            double p = Features.probability(logit);
            for (int i = 0; i < size; i++) {
                gradient[i] += row.weight * (row.target - p) * row.x[i];
                double curvature = row.weight * p * (1 - p) * row.x[i];
                for (int j = 0; j < size && curvature != 0; j++) {
                    hessian[i][j] += curvature * row.x[j];
                }
            }
        }
        for (int j = 0; j < size; j++) {
            hessian[j][j] += ridge * variances[j];
            gradient[j] -= ridge * variances[j] * beta[j];
        }
        double[] step = solve(hessian, gradient);
        double length = IntStream.range(0, size)
                .mapToDouble(j -> Math.abs(step[j]) * Math.sqrt(variances[j]))
                .max()
                .orElse(0);
        Arrays.setAll(beta, j -> beta[j] + step[j] / Math.max(1, length));
        return length > 1e-3;
    }

    /** Solves {@code a x = b} in place by Gauss–Jordan elimination. A positive definite matrix needs no pivoting. */
    private static double[] solve(double[][] a, double[] b) {
        for (int pivot = 0; pivot < b.length; pivot++) {
            for (int i = 0; i < b.length; i++) {
                double factor = i == pivot ? 0 : a[i][pivot] / a[pivot][pivot];
                for (int j = pivot; j < b.length; j++) {
                    a[i][j] -= factor * a[pivot][j];
                }
                b[i] -= factor * b[pivot];
            }
        }
        Arrays.setAll(b, i -> b[i] / a[i][i]);
        return b;
    }
}
