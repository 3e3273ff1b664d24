package org.pcipg.internal.calling.calibration;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pcipg.calling.Coefficients;
import org.pcipg.internal.calling.evidence.Features;

/** Weighted logistic regression by Newton's method, with a small ridge on the standardised features. */
public final class Regression {
    private static final double RIDGE = 1e-3;
    private static final int MOST_STEPS = 100;

    /** One row of a table of features, and how true it is, from 0 to 1. */
    public record Label(int row, double target, double weight) {}

    /** The labelled rows of one network. */
    public record Sample(Features features, List<Label> labels) {}

    private record Observation(double[] x, double target, double weight) {}

    private Regression() {}

    /**
     * Returns a coefficient per feature and then the intercept, or nothing if there is no positive or no negative row.
     * Rows with an unknown feature are left out, as are samples with no positive row. The other samples weigh the same.
     */
    public static Optional<Map<String, Double>> fit(Set<String> leftOut, List<Sample> samples) {
        List<String> names = samples.get(0).features.names().stream()
                .filter(name -> !leftOut.contains(name))
                .toList();
        List<Observation> rows =
                samples.stream().flatMap(sample -> observations(names, sample)).toList();
        if (rows.stream().allMatch(row -> row.target == 1)) {
            return Optional.empty();
        }
        int n = names.size();
        double total = rows.stream().mapToDouble(Observation::weight).sum();
        double[] means = new double[n];
        double[] variances = new double[n];
        for (int j = 0; j < n; j++) {
            int column = j;
            means[j] = rows.stream().mapToDouble(r -> r.weight * r.x[column]).sum() / total;
            rows.forEach(r -> r.x[column] -= means[column]);
            variances[j] = rows.stream()
                                    .mapToDouble(r -> r.weight * r.x[column] * r.x[column])
                                    .sum()
                            / total
                    + 1e-9;
        }
        double[] beta = new double[n + 1];
        for (int step = 0; step < MOST_STEPS && improve(beta, rows, variances, RIDGE * total); step++) {}
        for (int j = 0; j < n; j++) {
            beta[n] -= beta[j] * means[j];
        }
        Map<String, Double> fitted = new LinkedHashMap<>();
        for (int j = 0; j <= n; j++) {
            fitted.put(j < n ? names.get(j) : Coefficients.INTERCEPT, beta[j]);
        }
        return Optional.of(fitted);
    }

    private static Stream<Observation> observations(List<String> names, Sample sample) {
        float[][] columns = names.stream().map(sample.features::column).toArray(float[][]::new);
        List<Label> known = sample.labels.stream()
                .filter(label -> Arrays.stream(columns).noneMatch(column -> Float.isNaN(column[label.row])))
                .toList();
        if (known.stream().noneMatch(label -> label.target > 0)) {
            return Stream.empty();
        }
        double total = known.stream().mapToDouble(Label::weight).sum();
        return known.stream().map(label -> {
            double[] x = new double[columns.length + 1];
            Arrays.setAll(x, j -> j < columns.length ? columns[j][label.row] : 1);
            return new Observation(x, label.target, label.weight / total);
        });
    }

    /** Takes a Newton step, shortened if it is long, and returns whether it was worth taking another. */
    private static boolean improve(double[] beta, List<Observation> rows, double[] variances, double ridge) {
        int size = beta.length;
        double[][] hessian = new double[size][size];
        double[] gradient = new double[size];
        for (Observation row : rows) {
            double logit = 0;
            for (int j = 0; j < size; j++) {
                logit += beta[j] * row.x[j];
            }
            double p = Features.probability(logit);
            for (int i = 0; i < size; i++) {
                gradient[i] += row.weight * (row.target - p) * row.x[i];
                double curvature = row.weight * p * (1 - p) * row.x[i];
                for (int j = 0; j < size; j++) {
                    hessian[i][j] += curvature * row.x[j];
                }
            }
        }
        for (int j = 0; j < variances.length; j++) {
            hessian[j][j] += ridge * variances[j];
            gradient[j] -= ridge * variances[j] * beta[j];
        }
        double[] step = solve(hessian, gradient);
        double length = IntStream.range(0, size)
                .mapToDouble(j -> Math.abs(step[j]) * Math.sqrt(j < variances.length ? variances[j] : 1))
                .max()
                .orElse(0);
        Arrays.setAll(beta, j -> beta[j] + step[j] / Math.max(1, length / 1.5));
        return length > 1e-5;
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
