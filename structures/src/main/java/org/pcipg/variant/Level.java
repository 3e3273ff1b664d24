package org.pcipg.variant;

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
        double observedDeviation) {}
