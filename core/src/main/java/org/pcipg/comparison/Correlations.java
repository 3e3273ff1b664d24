package org.pcipg.comparison;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.pcipg.network.Names;

/** One condition's elution profiles, made ready to correlate. */
final class Correlations {
    /** A protein that was seen in fewer fractions has no shape to compare. */
    private static final int FEWEST_FRACTIONS = 3;

    private final Names names;

    /** By experiment and protein, the square roots of its amounts, centred and of length 1; empty if not measured. */
    private final float[][][] units;

    private final double[] abundances;

    Correlations(Condition condition) {
        names = condition.network().names();
        List<List<float[]>> experiments = condition.profiles();
        units = experiments.stream()
                .map(amounts -> amounts.stream().map(Correlations::unit).toArray(float[][]::new))
                .toArray(float[][][]::new);
        abundances = new double[names.size()];
        for (int e = 0; e < units.length; e++) {
            float[][] own = units[e];
            double[] totals = experiments.get(e).stream()
                    .mapToDouble(amounts -> values(amounts).sum())
                    .toArray();
            List<Integer> ranked = IntStream.range(0, totals.length)
                    .filter(protein -> own[protein].length > 0)
                    .boxed()
                    .sorted(Comparator.comparingDouble(protein -> totals[protein]))
                    .toList();
            for (int rank = 0; rank < ranked.size(); rank++) {
                abundances[ranked.get(rank)] += (rank + 1.0) / ranked.size() / units.length;
            }
        }
    }

    private static DoubleStream values(float[] amounts) {
        return IntStream.range(0, amounts.length).mapToDouble(fraction -> amounts[fraction]);
    }

    private static float[] unit(float[] amounts) {
        double[] roots = values(amounts).map(Math::sqrt).toArray();
        double mean = Arrays.stream(roots).average().orElse(0);
        double length = Math.sqrt(
                Arrays.stream(roots).map(root -> (root - mean) * (root - mean)).sum());
        if (Arrays.stream(roots).filter(root -> root > 0).count() < FEWEST_FRACTIONS || length < 1e-6 * mean) {
            return new float[0];
        }
        float[] unit = new float[roots.length];
        for (int fraction = 0; fraction < unit.length; fraction++) {
            unit[fraction] = (float) ((roots[fraction] - mean) / length);
        }
        return unit;
    }

    Names names() {
        return names;
    }

    /** Returns a protein's number, or -1 if it has no profile. */
    int find(String name) {
        int protein = names.find(name);
        return protein >= 0 && abundances[protein] > 0 ? protein : -1;
    }

    /** The share of the proteins that there is less of. */
    double abundance(int protein) {
        return abundances[protein];
    }

    /** Pearson's r, averaged over the experiments that have both proteins; NaN if none has, or if one is -1. */
    double likeness(int u, int v) {
        double sum = 0;
        int count = 0;
        for (float[][] experiment : units) {
            if (Math.min(u, v) >= 0 && experiment[u].length > 0 && experiment[v].length > 0) {
                for (int fraction = 0; fraction < experiment[u].length; fraction++) {
                    sum += experiment[u][fraction] * experiment[v][fraction];
                }
                count++;
            }
        }
        return sum / count;
    }
}
