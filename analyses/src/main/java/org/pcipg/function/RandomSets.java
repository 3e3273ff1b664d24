package org.pcipg.function;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.pcipg.graph.Graph;

/** Random sets of a network's proteins that resemble given ones (§4.13). */
final class RandomSets {
    static final int PER_SET = 5;

    /** More controls than this tell nothing new. */
    private static final int MOST = 10_000;

    private RandomSets() {}

    static List<int[]> sizeMatched(List<int[]> sets, Graph graph, long seed) {
        return draw(sets, graph.size(), protein -> 0, seed);
    }

    /** Each member is replaced from its degree's bin. There are two bins to a doubling. */
    static List<int[]> degreeMatched(List<int[]> sets, Graph graph, long seed) {
        return draw(sets, graph.size(), p -> Long.numberOfLeadingZeros((long) graph.degree(p) * graph.degree(p)), seed);
    }

    private static List<int[]> draw(List<int[]> sets, int proteins, IntUnaryOperator binOf, long seed) {
        Map<Integer, List<Integer>> bins =
                IntStream.range(0, proteins).boxed().collect(Collectors.groupingBy(binOf::applyAsInt));
        Random random = new Random(seed);
        int count = Math.min(MOST, PER_SET * sets.size());
        List<int[]> drawn = new ArrayList<>();
        for (long i = 0; i < count; i++) {
            Set<Integer> members = new TreeSet<>();
            for (int protein : sets.get((int) (i * sets.size() / count))) {
                // A bin holds the members that it replaces, so it never runs out.
                List<Integer> bin = requireNonNull(bins.get(binOf.applyAsInt(protein)));
                for (int size = members.size(); members.size() == size; ) {
                    members.add(bin.get(random.nextInt(bin.size())));
                }
            }
            drawn.add(members.stream().mapToInt(protein -> protein).toArray());
        }
        return drawn;
    }
}
