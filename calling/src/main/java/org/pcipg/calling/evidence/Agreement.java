package org.pcipg.calling.evidence;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.apache.commons.statistics.descriptive.Mean;
import org.apache.commons.statistics.descriptive.Variance;
import org.pcipg.calling.results.Backing;
import org.pcipg.calling.study.Constants;
import org.pcipg.calling.study.Study;
import org.pcipg.graph.Graph;
import org.pcipg.parallel.Workers;

/**
 * Holds a source of evidence against chance, with no curated complex in sight. The coefficients were fitted on sources that
 * say something, so one that does not, such as a table whose names have slipped, would only add noise.
 */
public final class Agreement {
    private static final int RANDOM_SETS = 99;

    private Agreement() {}

    /** Whether the ends of a study's pairs are clearly more alike than the ends of two different pairs. */
    public static boolean holds(Study study, Evidence source) {
        Graph graph = study.graph;
        SplittableRandom random = new SplittableRandom(1);
        DoubleStream.Builder measured = DoubleStream.builder();
        DoubleStream.Builder chance = DoubleStream.builder();
        for (int arc = 0; arc < graph.arcCount(); arc++) {
            int u = graph.source(arc);
            int stranger = graph.target(random.nextInt(graph.arcCount()));
            if (u < graph.target(arc) && u != stranger) {
                measured.add(Evidence.likeness(source.ofPair(u, graph.target(arc))));
                chance.add(Evidence.likeness(source.ofPair(u, stranger)));
            }
        }
        double[] real = measured.build().filter(Double::isFinite).toArray();
        double[] drawn = chance.build().filter(Double::isFinite).toArray();
        double error = Math.sqrt(Variance.of(real).getAsDouble() / real.length
                + Variance.of(drawn).getAsDouble() / drawn.length);
        return Mean.of(real).getAsDouble() - Mean.of(drawn).getAsDouble() > Constants.LEAST_EXCESS * error;
    }

    /** Returns the sources by which each set, and each of its members, is more alike than random proteins are. */
    public static List<Backing> backings(List<Evidence> sources, List<int[]> sets, int proteins, Workers workers) {
        Map<Integer, List<Bar>> bySize = new ConcurrentHashMap<>();
        return workers.map(sets.size(), s -> {
            int[] set = sets.get(s);
            List<Bar> bars = bySize.computeIfAbsent(
                    set.length,
                    size -> sources.stream()
                            .map(source -> Bar.of(source, size, proteins))
                            .toList());
            List<Backing.Member> members = Arrays.stream(set)
                    .mapToObj(member -> passed(bars, bar -> bar.source.between(member, set)[1] > bar.ofMember))
                    .map(evidence -> new Backing.Member(evidence, null))
                    .toList();
            return new Backing(
                    passed(bars, bar -> bar.source.within(set)[1] > bar.ofSet), "", Float.NaN, null, members);
        });
    }

    private static List<String> passed(List<Bar> bars, Predicate<Bar> test) {
        return bars.stream().filter(test).map(bar -> bar.source.role()).toList();
    }

    /** The likeness that no random set of one size passes, and that which one in 20 of their members does. */
    private record Bar(Evidence source, double ofSet, double ofMember) {
        static Bar of(Evidence source, int size, int proteins) {
            SplittableRandom random = new SplittableRandom(size);
            List<int[]> drawn = Stream.generate(() ->
                            random.ints(0, proteins).distinct().limit(size).toArray())
                    .limit(RANDOM_SETS)
                    .toList();
            double[] members = drawn.stream()
                    .mapToDouble(set -> source.between(set[0], set)[1])
                    .sorted()
                    .toArray();
            return new Bar(
                    source,
                    drawn.stream()
                            .mapToDouble(set -> source.within(set)[1])
                            .max()
                            .orElseThrow(),
                    members[members.length * 19 / 20]);
        }
    }
}
