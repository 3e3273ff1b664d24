package org.pcipg.variant;

import static java.util.Comparator.comparing;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.statistics.inference.TTest;
import org.pcipg.network.Names;
import org.pcipg.statistics.FalseDiscovery;
import org.pcipg.statistics.Welch;

/** What differs between the models that were trained with two alleles of a protein. They are in the order of their seeds. */
record Pairing(Names names, int protein, List<Inference> wildType, List<Inference> mutant) {
    static final double FALSE_DISCOVERY = 0.05;

    /**
     * Tests every other protein. The changed come first, and then those that move furthest.
     *
     * @param otherwise what is said of one that is neither gained nor lost
     */
    List<Partner> partners(String otherwise) {
        double[] p = new double[names.size()];
        Arrays.setAll(p, v -> v == protein ? Double.NaN : paired(cosines(v, mutant), cosines(v, wildType)));
        double[] q = FalseDiscovery.adjust(p);
        return IntStream.range(0, p.length)
                .filter(v -> v != protein)
                .mapToObj(v -> partner(v, p[v], q[v], otherwise))
                .sorted(comparing((Partner row) -> !row.changed()).thenComparing(row -> -Math.abs(row.difference())))
                .toList();
    }

    /** It changes if most seeds make it an edge with one allele only, by a difference that is steady and larger than seeds make. */
    private Partner partner(int v, double p, double q, String otherwise) {
        Welch.Sample before = Welch.Sample.of(cosines(v, wildType));
        Welch.Sample after = Welch.Sample.of(cosines(v, mutant));
        double gap = after.mean() - before.mean();
        double deviation = Math.sqrt((before.variance() + after.variance()) / 2);
        int from = usualLevels(v, gap > 0 ? wildType : mutant);
        int to = usualLevels(v, gap > 0 ? mutant : wildType);
        boolean changed = from < to && q <= FALSE_DISCOVERY && Math.abs(gap) > deviation;
        String change = !changed ? otherwise : gap > 0 ? "gained" : "lost";
        double quantile = changed ? Inference.QUANTILES.get(to - 1) : Double.NaN;
        return new Partner(
                names.get(protein), names.get(v), change, quantile, before.mean(), after.mean(), gap, deviation, p, q);
    }

    private double[] cosines(int v, List<Inference> models) {
        return models.stream()
                .mapToDouble(model -> model.fit().cosine(protein, v))
                .toArray();
    }

    private static double paired(double[] a, double[] b) {
        return Arrays.equals(a, b) ? 1 : TTest.withDefaults().pairedTest(a, b).getPValue();
    }

    /** At how many quantiles a pair is an edge under most seeds. */
    private int usualLevels(int v, List<Inference> models) {
        IntStream levels = models.stream().mapToInt(model -> model.levels(protein, v));
        return levels.sorted().toArray()[(models.size() - 1) / 2];
    }

    Level level(int level, List<Partner> partners, List<Observed.Agreement> agreements) {
        List<BitSet> before =
                wildType.stream().map(model -> model.partners(protein, level)).toList();
        List<BitSet> after =
                mutant.stream().map(model -> model.partners(protein, level)).toList();
        double own = sample(agreements, seed -> seed.own()[level]).mean();
        double crossed = sample(agreements, seed -> seed.crossed()[level]).mean();
        Welch.Sample gaps = sample(agreements, seed -> seed.own()[level] - seed.crossed()[level]);
        return new Level(
                Inference.QUANTILES.get(level),
                sample(before, BitSet::cardinality).mean(),
                sample(after, BitSet::cardinality).mean(),
                onlyWith(mutant, wildType, level, partners),
                onlyWith(wildType, mutant, level, partners),
                jaccardAcrossSeeds(before, after),
                jaccardAcrossSeeds(before, before),
                own,
                crossed,
                own - crossed,
                agreements.isEmpty() ? Double.NaN : gaps.deviation());
    }

    private int onlyWith(List<Inference> some, List<Inference> others, int level, List<Partner> partners) {
        IntStream changed = partners.stream().filter(Partner::changed).mapToInt(row -> names.find(row.partner()));
        return (int) changed.filter(v -> usualLevels(v, others) <= level && level < usualLevels(v, some))
                .count();
    }

    private static <T> Welch.Sample sample(List<T> items, ToDoubleFunction<T> value) {
        return Welch.Sample.of(items.stream().mapToDouble(value).toArray());
    }

    private static double jaccardAcrossSeeds(List<BitSet> some, List<BitSet> others) {
        double sum = 0;
        for (int i = 0; i < some.size(); i++) {
            for (int j = 0; j < others.size(); j++) {
                long both = some.get(i).stream().filter(others.get(j)::get).count();
                long either = some.get(i).cardinality() + others.get(j).cardinality() - both;
                sum += i == j ? 0 : (double) both / either;
            }
        }
        return sum / some.size() / (some.size() - 1);
    }
}
