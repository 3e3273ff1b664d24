package org.pcipg.calling.profiles;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.pcipg.calling.results.Fractionation;
import org.pcipg.calling.study.Constants;
import org.pcipg.parallel.Workers;
import org.pcipg.tensor.ops.Nearest;
import org.pcipg.tensor.ops.Vectors;

/** One experiment's profiles, made ready to compare, and each protein's nearest in it. */
final class Elution {
    private static final double HIGHEST_R = 0.995;

    /** By protein, its row or -1; and by row, its protein. */
    private final int[] rows;

    private final int[] proteins;
    private final int width;

    /** The rows end to end, each centred and of length 1, so that a product is Pearson's r. */
    private final float[] units;

    private final float[] beliefs;
    private final float[] logTotals;
    private final List<int[]> nearest;

    /** By row, its likeness to the further three quarters of its nearest. Where many proteins elute, that is high. */
    private final float[] usual;

    private Elution(
            int[] rows, int[] proteins, int width, float[] units, float[] beliefs, float[] logTotals, Workers workers) {
        this.rows = rows;
        this.proteins = proteins;
        this.width = width;
        this.units = units;
        this.beliefs = beliefs;
        this.logTotals = logTotals;
        nearest = Nearest.of(units, width, Math.min(Constants.NEAREST, Math.max(1, proteins.length / 3)), workers);
        usual = new float[proteins.length];
        for (int row = 0; row < usual.length; row++) {
            int[] others = nearest.get(row);
            int first = others.length / 4;
            for (int i = first; i < others.length; i++) {
                usual[row] += (float) (z(row, others[i]) / (others.length - first));
            }
        }
    }

    /** Takes, for each protein, its row of the experiment or -1. */
    static Elution of(Fractionation experiment, int[] given, Workers workers) {
        int[] proteins =
                IntStream.range(0, given.length).filter(p -> given[p] >= 0).toArray();
        int width = experiment.fractions();
        int[] rows = given.clone();
        float[] centred = new float[proteins.length * width];
        float[] beliefs = new float[proteins.length];
        float[] logTotals = new float[proteins.length];
        for (int row = 0; row < proteins.length; row++) {
            rows[proteins[row]] = row;
            float[] amounts = experiment.amounts().get(given[proteins[row]]);
            double total = Fractionation.total(amounts);
            double[] damped = new double[width];
            Arrays.setAll(damped, f -> amounts[f] == 0 ? 0 : Math.pow(amounts[f] / total, Constants.DAMPING));
            double mean = Arrays.stream(damped).sum() / width;
            for (int f = 0; f < width; f++) {
                centred[row * width + f] = Math.abs(damped[f] - mean) < 1e-9 ? 0 : (float) (damped[f] - mean);
            }
            beliefs[row] =
                    (float) (Fractionation.seen(amounts) / (Fractionation.seen(amounts) + Constants.HALF_BELIEVED));
            logTotals[row] = (float) Math.log(total);
        }
        return new Elution(rows, proteins, width, Vectors.unitRows(centred, width), beliefs, logTotals, workers);
    }

    /** Returns the profiles, each turned round by its protein's share of the fractions. */
    Elution shifted(double[] shares, Workers workers) {
        float[] turned = new float[units.length];
        for (int row = 0; row < proteins.length; row++) {
            int by = (int) (shares[proteins[row]] * width);
            System.arraycopy(units, row * width, turned, row * width + by, width - by);
            System.arraycopy(units, (row + 1) * width - by, turned, row * width, by);
        }
        return new Elution(rows, proteins, width, turned, beliefs, logTotals, workers);
    }

    int proteins() {
        return rows.length;
    }

    int measured() {
        return proteins.length;
    }

    boolean has(int protein) {
        return rows[protein] >= 0;
    }

    int[] nearest(int protein) {
        int[] others = has(protein) ? nearest.get(rows[protein]).clone() : new int[0];
        Arrays.setAll(others, i -> proteins[others[i]]);
        return others;
    }

    /** Returns the share of its members' nearest that are in an ascending set, or NaN unless two members were measured. */
    double isolation(int[] set) {
        int[] members = Arrays.stream(set)
                .filter(this::has)
                .map(protein -> rows[protein])
                .toArray();
        double inside = 0;
        int all = 0;
        for (int row : members) {
            int[] others = nearest.get(row);
            for (int i = 0; i < Math.min(others.length, members.length - 1); i++, all++) {
                inside += Arrays.binarySearch(members, others[i]) >= 0 ? 1 : 0;
            }
        }
        return inside / all;
    }

    /** Fisher's z of two proteins' correlation, or NaN unless both were measured. */
    double likeness(int u, int v) {
        return has(u) && has(v) ? z(rows[u], rows[v]) : Double.NaN;
    }

    /** The same of the steps from each fraction to the next. Broad profiles may overlap by chance, but their steps do not. */
    double detail(int u, int v) {
        int a = rows[u] * width;
        int b = rows[v] * width;
        return fisher(steps(a, b) / Math.sqrt(steps(a, a) * steps(b, b) + 1e-12));
    }

    private double steps(int a, int b) {
        float sum = 0;
        for (int f = 1; f < width; f++) {
            sum += (units[a + f] - units[a + f - 1]) * (units[b + f] - units[b + f - 1]);
        }
        return sum;
    }

    private double z(int row, int other) {
        return fisher(Vectors.dot(units, row * width, other * width, width));
    }

    private static double fisher(double correlation) {
        double r = Math.max(-HIGHEST_R, Math.min(HIGHEST_R, correlation));
        return Math.log((1 + r) / (1 - r)) / 2;
    }

    double belief(int protein) {
        return beliefs[rows[protein]];
    }

    double usual(int protein) {
        return usual[rows[protein]];
    }

    double logTotal(int protein) {
        return logTotals[rows[protein]];
    }
}
