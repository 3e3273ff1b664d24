package org.pcipg.internal.analysis.surface;

import java.util.Arrays;
import java.util.List;
import org.pcipg.internal.base.io.Decimals;
import org.pcipg.internal.base.io.Resources;
import org.pcipg.internal.base.io.Tsv;
import org.pcipg.internal.calling.evidence.Features;
import org.pcipg.protein.Chain;

/**
 * A logistic regression for whether a residue touches a partner.
 *
 * @param coefficients one for each of {@link Surface#FEATURES}, and then the intercept
 */
public record SiteModel(List<Double> coefficients) {
    /** Returns the one in the jar, which was fitted on bound pairs of Docking Benchmark 5. */
    public static SiteModel shipped() {
        return new SiteModel(Resources.text(SiteModel.class, "sites.tsv")
                .lines()
                .skip(1)
                .map(line -> Decimals.parse(line.substring(line.indexOf('\t') + 1)))
                .toList());
    }

    /** Returns the table that {@link #shipped} reads. */
    public String toTable() {
        Tsv table = new Tsv("feature", "coefficient");
        for (int f = 0; f < coefficients.size(); f++) {
            table.row(f < Surface.FEATURES.size() ? Surface.FEATURES.get(f) : "intercept", coefficients.get(f));
        }
        return table.toString();
    }

    /** Returns the chance for each row of features. */
    public double[] probabilities(float[][] rows) {
        double[] weights = coefficients.stream().mapToDouble(value -> value).toArray();
        return Arrays.stream(rows)
                .mapToDouble(row -> {
                    double logit = weights[row.length];
                    for (int f = 0; f < row.length; f++) {
                        logit += weights[f] * row[f];
                    }
                    return Features.probability(logit);
                })
                .toArray();
    }

    /** Returns each residue's chance, lowered where the chain is not packed. */
    public double[] scores(Chain chain) {
        Surface surface = new Surface(chain);
        double[] scores = probabilities(surface.features());
        double[] packing = surface.packing();
        Arrays.setAll(scores, i -> scores[i] * packing[i]);
        return scores;
    }
}
