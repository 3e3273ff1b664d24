package org.pcipg.variant;

/**
 * How a mutation moves the cosine between a protein and one other, over several seeds: a row of {@code variant.tsv}.
 *
 * @param change "gained", "lost", "none" or "cannot judge"
 * @param quantile the highest at which a changed pair is an edge with one allele only
 * @param seedDeviation pooled over the two alleles
 * @param pValue of a two-sided t-test, paired by seed
 */
public record Partner(
        String protein,
        String partner,
        String change,
        double quantile,
        double wildTypeCosine,
        double mutantCosine,
        double difference,
        double seedDeviation,
        double pValue,
        double qValue) {
    public boolean changed() {
        return change.equals("gained") || change.equals("lost");
    }
}
