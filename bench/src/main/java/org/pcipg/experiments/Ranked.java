package org.pcipg.experiments;

import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import org.apache.commons.statistics.ranking.NaturalRanking;

/** Scores beside the truth, best first. */
public final class Ranked {
    public record Case(double score, boolean positive) {}

    private final List<Case> cases;
    private final long positives;

    public Ranked(List<Case> cases) {
        this.cases = cases.stream()
                .sorted(Comparator.comparingDouble(Case::score).reversed())
                .toList();
        positives = cases.stream().filter(Case::positive).count();
    }

    private int size() {
        return cases.size();
    }

    /** Pearson's correlation of the ranks, with ties averaged. */
    public static double spearman(double[] a, double[] b) {
        double middle = (a.length + 1) / 2.0;
        double[] x = new NaturalRanking().apply(a.clone());
        double[] y = new NaturalRanking().apply(b.clone());
        ToDoubleBiFunction<double[], double[]> product = (p, q) -> IntStream.range(0, a.length)
                .mapToDouble(i -> (p[i] - middle) * (q[i] - middle))
                .sum();
        return product.applyAsDouble(x, y) / Math.sqrt(product.applyAsDouble(x, x) * product.applyAsDouble(y, y));
    }

    public double auroc() {
        double[] ranks = new NaturalRanking()
                .apply(cases.stream().mapToDouble(Case::score).toArray());
        double sum = IntStream.range(0, size())
                .filter(i -> cases.get(i).positive)
                .mapToDouble(i -> ranks[i])
                .sum();
        return (sum / positives - (positives + 1) / 2.0) / (size() - positives);
    }

    /** Average precision. Equal scores are taken together. */
    public double auprc() {
        double sum = 0;
        int hits = 0;
        int counted = 0;
        for (int i = 0; i < size(); i++) {
            hits += cases.get(i).positive ? 1 : 0;
            if (i + 1 == size() || cases.get(i + 1).score != cases.get(i).score) {
                sum += (hits - counted) * (hits / (i + 1.0));
                counted = hits;
            }
        }
        return sum / positives;
    }

    /** Matthews' correlation, if the scores from a cut-off up are called. */
    public double matthews(double cutOff) {
        double called = cases.stream().filter(c -> c.score >= cutOff).count();
        double hits =
                cases.stream().filter(c -> c.score >= cutOff && c.positive).count();
        return (hits * size() - called * positives)
                / Math.sqrt(called * positives * (size() - called) * (size() - positives));
    }
}
