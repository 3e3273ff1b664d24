package org.pcipg.internal.calling.evidence;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.statistics.descriptive.Mean;
import org.apache.commons.statistics.descriptive.Variance;
import org.pcipg.internal.base.parallel.Workers;
import org.pcipg.network.Network;

/**
 * Holds a source of evidence against chance, with no curated complex in sight. The coefficients were fitted on sources that
 * say something, so one that does not, such as a table whose names have slipped, would only add noise.
 */
public final class Agreement {
    /** In standard errors. */
    private static final double LEAST_EXCESS = 4;

    private static final int MOST_EDGES = 200_000;
    private static final int RANDOM_SETS = 99;
    private static final int RANDOM_MEMBERS = 2000;

    /** A member must be more like the others than this share of random proteins are. */
    private static final double USUAL = 0.95;

    private Agreement() {}

    /** How alike two proteins are, or NaN. */
    public interface Likeness {
        double of(int u, int v);
    }

    /** Whether the ends of the network's edges are clearly more alike than the ends of two different edges. */
    public static boolean holds(Network network, Likeness likeness) {
        SplittableRandom random = new SplittableRandom(1);
        DoubleStream.Builder measured = DoubleStream.builder();
        DoubleStream.Builder chance = DoubleStream.builder();
        float floor = Background.ceiling(network);
        IntStream.Builder edges = IntStream.builder();
        network.forEachEdge((u, v, arc) -> {
            if (network.strength(arc) > floor) {
                edges.add(u).add(v);
            }
        });
        int[] ends = edges.build().toArray();
        for (int end = 0; end < ends.length; end += 2 * (1 + ends.length / 2 / MOST_EDGES)) {
            add(measured, likeness, ends[end], ends[end + 1]);
            add(chance, likeness, ends[end], ends[random.nextInt(ends.length)]);
            add(chance, likeness, ends[end + 1], ends[random.nextInt(ends.length)]);
        }
        double[] real = measured.build().toArray();
        double[] drawn = chance.build().toArray();
        double error = Math.sqrt(Variance.of(real).getAsDouble() / real.length
                + Variance.of(drawn).getAsDouble() / drawn.length);
        return Mean.of(real).getAsDouble() - Mean.of(drawn).getAsDouble() > LEAST_EXCESS * error;
    }

    private static void add(DoubleStream.Builder sample, Likeness likeness, int u, int v) {
        double value = u == v ? Double.NaN : likeness.of(u, v);
        if (!Double.isNaN(value)) {
            sample.add(value);
        }
    }

    /** By set, the sources whose first feature is higher for it than for each of 99 random sets of its size. */
    public static List<List<String>> supporters(Observations observed, List<int[]> sets, Workers workers) {
        List<List<String>> supporters =
                Stream.<List<String>>generate(ArrayList::new).limit(sets.size()).toList();
        int proteins = observed.network().size();
        for (Evidence source :
                observed.sources().stream().filter(Evidence::mixes).toList()) {
            float[] values = first(source.ofSets(observed.pairs(), sets, workers));
            Map<Integer, Double> bars = new HashMap<>();
            for (int s = 0; s < values.length; s++) {
                double bar = bars.computeIfAbsent(sets.get(s).length, size -> {
                    SplittableRandom random = new SplittableRandom(size);
                    List<int[]> drawn = Stream.generate(() -> random.ints(0, proteins)
                                    .distinct()
                                    .limit(size)
                                    .sorted()
                                    .toArray())
                            .limit(RANDOM_SETS)
                            .toList();
                    return highest(first(source.ofSets(observed.pairs(), drawn, workers)));
                });
                if (values[s] > bar) {
                    supporters.get(s).add(source.role());
                }
            }
        }
        return supporters;
    }

    /** By set and member, the sources whose first feature is unusually high for it, beside random proteins put in the sets. */
    public static List<List<List<String>>> supportersOfMembers(
            Observations observed, List<int[]> sets, Workers workers) {
        List<List<List<String>>> supporters = sets.stream()
                .map(set -> Stream.<List<String>>generate(ArrayList::new)
                        .limit(set.length)
                        .toList())
                .toList();
        List<Prospect> prospects = withStrangers(sets, observed.network().size());
        for (Evidence source :
                observed.sources().stream().filter(Evidence::mixes).toList()) {
            float[] values = first(source.ofMembers(observed.pairs(), prospects, workers));
            double bar = usualOfStrangers(prospects, values);
            for (int s = 0, row = 0; s < sets.size(); row += prospects.get(s++).proteins().length) {
                for (int member = 0; member < sets.get(s).length; member++) {
                    if (values[row + member] > bar) {
                        supporters.get(s).get(member).add(source.role());
                    }
                }
            }
        }
        return supporters;
    }

    private static List<Prospect> withStrangers(List<int[]> sets, int proteins) {
        SplittableRandom random = new SplittableRandom(1);
        return sets.stream()
                .map(set -> new Prospect(
                        set,
                        IntStream.concat(
                                        Arrays.stream(set),
                                        random.ints(1 + RANDOM_MEMBERS / sets.size(), 0, proteins)
                                                .filter(protein -> Arrays.binarySearch(set, protein) < 0))
                                .toArray()))
                .toList();
    }

    private static double usualOfStrangers(List<Prospect> prospects, float[] values) {
        DoubleStream.Builder strangers = DoubleStream.builder();
        int row = 0;
        for (Prospect prospect : prospects) {
            for (int i = prospect.seed().length; i < prospect.proteins().length; i++) {
                strangers.add(values[row + i]);
            }
            row += prospect.proteins().length;
        }
        double[] sorted = strangers.build().filter(Double::isFinite).sorted().toArray();
        return sorted.length == 0 ? Double.POSITIVE_INFINITY : sorted[(int) (USUAL * sorted.length)];
    }

    private static float[] first(Features features) {
        return features.column(features.names().get(0));
    }

    private static double highest(float[] values) {
        return IntStream.range(0, values.length)
                .mapToDouble(i -> values[i])
                .filter(Double::isFinite)
                .max()
                .orElse(0);
    }
}
