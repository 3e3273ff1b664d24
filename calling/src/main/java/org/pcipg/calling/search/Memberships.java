package org.pcipg.calling.search;

import java.util.Arrays;
import java.util.List;
import org.pcipg.calling.study.Constants;
import org.pcipg.calling.study.Pool;
import org.pcipg.calling.study.Study;
import org.pcipg.parallel.Cancellation;

/**
 * A non-negative membership matrix {@code P} under the paper's Bernoulli–Exponential likelihood (§4.9), over the pairs that
 * were tested. Such a pair is found with chance {@code 1 - exp(-λ)}, where {@code λ} is {@code Σₖ Pᵢₖ Pⱼₖ} plus what the
 * pool gives by chance. A pair that one complex explains then counts neither for nor against another, which is what lets a
 * subunit be shared.
 *
 * <p>The fit is by damped multiplicative updates. Each costs only the pairs that were found, as the others enter through sums.
 */
final class Memberships {
    private Memberships() {}

    /** Returns the matrix by column and place. The weights say how surely each arc's pair was found, up to 1. */
    static double[][] fit(List<Column> columns, float[] weights, Study study, Pool pool) {
        double[][] values = new double[columns.size()][];
        float[] byChance = new float[weights.length];
        for (int c = 0; c < values.length; c++) {
            Column column = columns.get(c);
            values[c] = column.ties(study.measured.weights, study);
            Arrays.fill(values[c], 0, column.seedSize(), 1);
            int[] links = column.links();
            for (int i = 0; i < links.length; i += 3) {
                byChance[links[i + 2]] =
                        (float) pool.expected(column.proteins()[links[i]], column.proteins()[links[i + 1]]);
            }
        }
        float[] rates = new float[weights.length];
        for (int update = 0; update < Constants.UPDATES; update++) {
            Cancellation.check();
            System.arraycopy(byChance, 0, rates, 0, rates.length);
            for (int c = 0; c < values.length; c++) {
                explain(columns.get(c).links(), values[c], rates);
            }
            for (int c = 0; c < values.length; c++) {
                scale(
                        columns.get(c).proteins(),
                        values[c],
                        asked(columns.get(c).links(), values[c], weights, rates),
                        study);
            }
        }
        return values;
    }

    private static void explain(int[] links, double[] values, float[] rates) {
        for (int i = 0; i < links.length; i += 3) {
            rates[links[i + 2]] += (float) (values[links[i]] * values[links[i + 1]]);
        }
    }

    private static double[] asked(int[] links, double[] values, float[] weights, float[] rates) {
        double[] asked = new double[values.length];
        for (int i = 0; i < links.length; i += 3) {
            int arc = links[i + 2];
            double pull = (weights[arc] < 1 ? weights[arc] : 1) * inverseChance(rates[arc]);
            asked[links[i]] += pull * values[links[i + 1]];
            asked[links[i + 1]] += pull * values[links[i]];
        }
        return asked;
    }

    /** Multiplies each value by the root of what its found pairs ask for, over what all its tested pairs cost. */
    private static void scale(int[] proteins, double[] values, double[] asked, Study study) {
        double all = 0;
        double ofBaits = 0;
        for (int i = 0; i < values.length; i++) {
            all += values[i];
            ofBaits += study.isPrey(proteins[i]) ? 0 : values[i];
        }
        for (int i = 0; i < values.length; i++) {
            double cost = study.isPrey(proteins[i]) ? ofBaits : all - values[i];
            // Without the ridge, a clique's memberships would grow for ever.
            values[i] = 1e-6 + values[i] * Math.sqrt(asked[i] / (cost + Constants.FLOOR * values[i]));
        }
    }

    /** {@code 1 / (1 - exp(-λ))}, to about a thousandth, from a fitted series for {@code exp(λ) - 1}. */
    static double inverseChance(double rate) {
        return 1 + 1 / (rate * (1 + rate * (0.5 + rate * (0.172 + rate * (0.016 + rate * 0.0245)))));
    }
}
