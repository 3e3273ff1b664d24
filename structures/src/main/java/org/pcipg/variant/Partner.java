package org.pcipg.variant;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.statistics.inference.TTest;
import org.pcipg.statistics.FalseDiscovery;
import org.pcipg.statistics.Welch;

/**
 * How a mutation moves the cosine between a protein and one other, over several seeds.
 *
 * @param deviation the standard deviation between seeds, pooled over the two alleles
 * @param pValue of a two-sided t-test, paired by seed
 * @param levels the places among the quantiles at which most seeds make it an edge with one allele only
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
    static List<Partner> of(int protein, int proteins, List<Inference> wildType, List<Inference> mutant) {
        List<Partner> tested = IntStream.range(0, proteins)
                .filter(other -> other != protein)
                .mapToObj(other -> test(protein, other, wildType, mutant))
                .toList();
        double[] qValues = FalseDiscovery.adjust(
                tested.stream().mapToDouble(Partner::pValue).toArray());
        return IntStream.range(0, qValues.length)
                .mapToObj(i -> tested.get(i).with(qValues[i]))
                .toList();
    }

    private static Partner test(int protein, int other, List<Inference> withWildType, List<Inference> withMutant) {
        double[] wildType = withWildType.stream()
                .mapToDouble(model -> model.cosine(protein, other))
                .toArray();
        double[] mutant = withMutant.stream()
                .mapToDouble(model -> model.cosine(protein, other))
                .toArray();
        int from = usualLevels(protein, other, withWildType);
        int to = usualLevels(protein, other, withMutant);
        Welch.Sample before = Welch.Sample.of(wildType);
        Welch.Sample after = Welch.Sample.of(mutant);
        return new Partner(
                other,
                before.mean(),
                after.mean(),
                Math.sqrt((before.variance() + after.variance()) / 2),
                Arrays.equals(wildType, mutant)
                        ? 1
                        : TTest.withDefaults().pairedTest(mutant, wildType).getPValue(),
                Double.NaN,
                (to > from) == (after.mean() > before.mean())
                        ? IntStream.range(Math.min(from, to), Math.max(from, to))
                                .toArray()
                        : new int[0]);
    }

    /** At how many quantiles a pair is an edge under most seeds. */
    private static int usualLevels(int u, int v, List<Inference> models) {
        return models.stream().mapToInt(model -> model.levels(u, v)).sorted().toArray()[(models.size() - 1) / 2];
    }

    private Partner with(double corrected) {
        return new Partner(protein, wildType, mutant, deviation, pValue, corrected, levels);
    }
}
