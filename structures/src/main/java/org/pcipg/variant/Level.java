package org.pcipg.variant;

import java.util.BitSet;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.pcipg.statistics.Welch;

/**
 * The inferred edges at one quantile, as means over the seeds: a row of {@code variant-quantiles.tsv}.
 *
 * @param jaccard of the protein's partners under the two alleles, trained with different seeds
 * @param jaccardBetweenSeeds the same under the wild type alone: the control
 * @param observedOwn the mean Jaccard index of each allele's edges with its own observed network; NaN without those
 * @param observedCrossed the same with the other allele's
 * @param observedDeviation of their difference, between seeds
 */
public record Level(
        double quantile,
        double wildTypePartners,
        double mutantPartners,
        int gained,
        int lost,
        double jaccard,
        double jaccardBetweenSeeds,
        double observedOwn,
        double observedCrossed,
        double observedDifference,
        double observedDeviation) {

    static Level of(
            int level,
            int protein,
            List<Inference> wildType,
            List<Inference> mutant,
            List<Observed.Agreement> agreements,
            List<Partner> partners) {
        List<BitSet> before =
                wildType.stream().map(model -> model.partners(protein, level)).toList();
        List<BitSet> after =
                mutant.stream().map(model -> model.partners(protein, level)).toList();
        List<Partner> moved = partners.stream()
                .filter(p -> p.from() <= level && level < p.to())
                .toList();
        double own = sample(agreements, seed -> seed.own()[level]).mean();
        double crossed = sample(agreements, seed -> seed.crossed()[level]).mean();
        Welch.Sample gaps = sample(agreements, seed -> seed.own()[level] - seed.crossed()[level]);
        return new Level(
                Inference.QUANTILES.get(level),
                sample(before, BitSet::cardinality).mean(),
                sample(after, BitSet::cardinality).mean(),
                (int) moved.stream().filter(Partner::gained).count(),
                (int) moved.stream().filter(Partner::lost).count(),
                jaccardAcrossSeeds(before, after),
                jaccardAcrossSeeds(before, before),
                own,
                crossed,
                own - crossed,
                agreements.isEmpty() ? Double.NaN : gaps.deviation());
    }

    private static <T> Welch.Sample sample(List<T> items, ToDoubleFunction<T> value) {
        return Welch.Sample.of(items.stream().mapToDouble(value).toArray());
    }

    private static double jaccardAcrossSeeds(List<BitSet> some, List<BitSet> others) {
        double sum = 0;
        for (int i = 0; i < some.size(); i++) {
            for (int j = 0; j < others.size(); j++) {
                double both =
                        (double) some.get(i).stream().filter(others.get(j)::get).count();
                sum += i == j
                        ? 0
                        : both / (some.get(i).cardinality() + others.get(j).cardinality() - both);
            }
        }
        return sum / some.size() / (some.size() - 1);
    }
}
