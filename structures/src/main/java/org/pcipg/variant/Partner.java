package org.pcipg.variant;

import java.util.ArrayList;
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
 * @param from with {@code to}, the range of quantiles at which most seeds make it an edge with one allele only
 */
public record Partner(
        int protein, double wildType, double mutant, double deviation, double pValue, double qValue, int from, int to) {
    static final double FALSE_DISCOVERY = 0.05;

    /** Whether the pair is an edge with one allele only, by a difference that is steady and larger than seeds make. */
    public boolean changed() {
        return from < to && qValue <= FALSE_DISCOVERY && Math.abs(mutant - wildType) > deviation;
    }

    public boolean gained() {
        return changed() && mutant > wildType;
    }

    public boolean lost() {
        return changed() && mutant < wildType;
    }

    /** Tests every other protein. The two lists of models are in the order of their seeds. */
    static List<Partner> of(int protein, int proteins, List<Inference> wildType, List<Inference> mutant) {
        double[] p = new double[proteins];
        Arrays.setAll(
                p, v -> v == protein ? Double.NaN : paired(cosines(protein, v, mutant), cosines(protein, v, wildType)));
        double[] q = FalseDiscovery.adjust(p);
        List<Partner> partners = new ArrayList<>();
        for (int v : IntStream.range(0, proteins).filter(v -> v != protein).toArray()) {
            Welch.Sample before = Welch.Sample.of(cosines(protein, v, wildType));
            Welch.Sample after = Welch.Sample.of(cosines(protein, v, mutant));
            double deviation = Math.sqrt((before.variance() + after.variance()) / 2);
            boolean rose = after.mean() > before.mean();
            int from = usualLevels(protein, v, rose ? wildType : mutant);
            int to = usualLevels(protein, v, rose ? mutant : wildType);
            partners.add(new Partner(v, before.mean(), after.mean(), deviation, p[v], q[v], from, to));
        }
        return partners;
    }

    private static double[] cosines(int u, int v, List<Inference> models) {
        return models.stream().mapToDouble(model -> model.fit().cosine(u, v)).toArray();
    }

    private static double paired(double[] a, double[] b) {
        return Arrays.equals(a, b) ? 1 : TTest.withDefaults().pairedTest(a, b).getPValue();
    }

    /** At how many quantiles a pair is an edge under most seeds. */
    private static int usualLevels(int u, int v, List<Inference> models) {
        return models.stream().mapToInt(model -> model.levels(u, v)).sorted().toArray()[(models.size() - 1) / 2];
    }
}
