package org.pcipg.bench;

import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import org.apache.commons.statistics.ranking.NaturalRanking;

/** Scores beside the truth, best first. */
final class Ranked {
    record Case(double score, boolean positive) {}

    private final List<Case> cases;
    private final long positives;

    Ranked(List<Case> cases) {
        this.cases = cases.stream()
                .sorted(Comparator.comparingDouble(Case::score).reversed())
                .toList();
        positives = cases.stream().filter(Case::positive).count();
    }

    private int size() {
        return cases.size();
    }

    private double prevalence() {
        return (double) positives / size();
    }

    /** Pearson's correlation of the ranks, with ties averaged. */
    static double spearman(double[] a, double[] b) {
        double middle = (a.length + 1) / 2.0;
        double[] x = new NaturalRanking().apply(a.clone());
        double[] y = new NaturalRanking().apply(b.clone());
        ToDoubleBiFunction<double[], double[]> product = (p, q) -> IntStream.range(0, a.length)
                .mapToDouble(i -> (p[i] - middle) * (q[i] - middle))
                .sum();
        return product.applyAsDouble(x, y) / Math.sqrt(product.applyAsDouble(x, x) * product.applyAsDouble(y, y));
    }

    double auroc() {
        double[] ranks = new NaturalRanking()
                .apply(cases.stream().mapToDouble(Case::score).toArray());
        double sum = IntStream.range(0, size())
                .filter(i -> cases.get(i).positive)
                .mapToDouble(i -> ranks[i])
                .sum();
        return (sum / positives - (positives + 1) / 2.0) / (size() - positives);
    }

    /** Average precision. Equal scores are taken together. */
    double auprc() {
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

    /** Prints how it goes if the chances from a cut-off up are called. */
    void printCutOffs() {
        Bench.print("%ncut-off\tshare called\tprecision\trecall\tMatthews");
        for (double cutOff : new double[] {0.1, 0.15, 0.2, 0.25, 0.3, 0.4, 0.5}) {
            double called = cases.stream().filter(c -> c.score >= cutOff).count();
            double hits =
                    cases.stream().filter(c -> c.score >= cutOff && c.positive).count();
            double matthews = (hits * size() - called * positives)
                    / Math.sqrt(called * positives * (size() - called) * (size() - positives));
            Bench.print(
                    "%.2f\t%.3f\t%.3f\t%.3f\t%.3f", cutOff, called / size(), hits / called, hits / positives, matthews);
        }
    }

    /** Prints, for each tenth of the range of chances, what was promised and what came true. */
    void printCalibration() {
        Bench.print("%nchance\tresidues\tmean chance\tshare bound");
        for (int tenth = 0; tenth < 10; tenth++) {
            int bin = tenth;
            List<Case> some = cases.stream()
                    .filter(c -> Math.min(9, (int) (10 * c.score)) == bin)
                    .toList();
            Bench.print(
                    "%.1f-%.1f\t%d\t%.3f\t%.3f",
                    tenth / 10.0,
                    (tenth + 1) / 10.0,
                    some.size(),
                    some.stream().mapToDouble(Case::score).average().orElse(Double.NaN),
                    new Ranked(some).prevalence());
        }
    }
}
