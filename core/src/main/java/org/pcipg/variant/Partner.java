package org.pcipg.variant;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.statistics.inference.TTest;
import org.pcipg.graph.Graph;
import org.pcipg.statistics.FalseDiscovery;
import org.pcipg.statistics.Welch;

/**
 * How a mutation moves the cosine between a protein and one other, over several seeds.
 *
 * @param deviation the standard deviation between seeds, pooled over the two alleles
 * @param pValue of a two-sided t-test, paired by seed
 * @param levels the places among the quantiles whose threshold lies between the two means; none for a measured edge
 */
public record Partner(
        int protein, double wildType, double mutant, double deviation, double pValue, double qValue, int[] levels) {
    static final double FALSE_DISCOVERY = 0.05;

    /** Whether the pair is an edge with one allele only, by a difference that is steady and larger than seeds make. */
    public boolean changed() {
        return levels.length > 0 && qValue <= FALSE_DISCOVERY && Math.abs(mutant - wildType) > deviation;
    }

    public boolean gained() {
        return changed() && mutant > wildType;
    }

    public boolean lost() {
        return changed() && mutant < wildType;
    }

    /** Tests every other protein. The two lists of models are in the order of their seeds. */
    static List<Partner> of(int protein, Graph measured, List<Inference> wildType, List<Inference> mutant) {
        double[] thresholds = IntStream.range(0, Inference.QUANTILES.size())
                .mapToDouble(level -> Stream.concat(wildType.stream(), mutant.stream())
                        .mapToDouble(model -> model.threshold(level))
                        .average()
                        .orElseThrow())
                .toArray();
        List<Partner> tested = IntStream.range(0, measured.size())
                .filter(other -> other != protein)
                .mapToObj(other -> test(
                        other,
                        wildType.stream()
                                .mapToDouble(model -> model.cosine(protein, other))
                                .toArray(),
                        mutant.stream()
                                .mapToDouble(model -> model.cosine(protein, other))
                                .toArray(),
                        measured.arc(protein, other) >= 0 ? new double[0] : thresholds))
                .toList();
        double[] qValues = FalseDiscovery.adjust(
                tested.stream().mapToDouble(Partner::pValue).toArray());
        return IntStream.range(0, qValues.length)
                .mapToObj(i -> tested.get(i).with(qValues[i]))
                .toList();
    }

    private static Partner test(int protein, double[] wildType, double[] mutant, double[] thresholds) {
        Welch.Sample before = Welch.Sample.of(wildType);
        Welch.Sample after = Welch.Sample.of(mutant);
        return new Partner(
                protein,
                before.mean(),
                after.mean(),
                Math.sqrt((before.variance() + after.variance()) / 2),
                Arrays.equals(wildType, mutant)
                        ? 1
                        : TTest.withDefaults().pairedTest(mutant, wildType).getPValue(),
                Double.NaN,
                IntStream.range(0, thresholds.length)
                        .filter(level -> (before.mean() > thresholds[level]) != (after.mean() > thresholds[level]))
                        .toArray());
    }

    private Partner with(double corrected) {
        return new Partner(protein, wildType, mutant, deviation, pValue, corrected, levels);
    }
}
