package org.pcipg.internal.calling.search;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pcipg.internal.base.graph.Graph;
import org.pcipg.internal.base.parallel.Workers;
import org.pcipg.internal.calling.evidence.WeightedGraph;

/** Tells two complexes that share subunits, such as TFIID and SAGA, from one. */
final class Splitting {
    /** Two columns must remove this share of one's misfit, and more than a nat for each protein. */
    private static final double EXPLAINED = 0.5;

    private Splitting() {}

    /**
     * Returns the set, or its two parts if those are much likelier. One part is the member with the fewest partners inside,
     * and those partners. Shared subunits join the other when members are decided.
     */
    static List<int[]> parts(int[] set, WeightedGraph measured, Workers workers) {
        if (set.length < 6) {
            return List.of(set);
        }
        WeightedGraph inside = measured.among(set);
        Graph graph = inside.graph;
        int[] all = IntStream.range(0, set.length).toArray();
        int loosest = Arrays.stream(all).reduce(0, (u, v) -> graph.degree(v) < graph.degree(u) ? v : u);
        if (graph.degree(loosest) < 2 || graph.degree(loosest) > set.length - 4) { // a part would have under three
            return List.of(set);
        }
        IntPredicate nearIt = v -> v == loosest || graph.arc(loosest, v) >= 0;
        List<int[]> parts = Stream.of(nearIt, nearIt.negate())
                .map(side -> Arrays.stream(all).filter(side).toArray())
                .toList();
        double whole = misfit(List.of(all), inside, workers);
        return whole > set.length && whole - misfit(parts, inside, workers) > Math.max(set.length, EXPLAINED * whole)
                ? parts.stream()
                        .map(part -> Arrays.stream(part).map(v -> set[v]).toArray())
                        .toList()
                : List.of(set);
    }

    private static double misfit(List<int[]> seeds, WeightedGraph inside, Workers workers) {
        return new Memberships(new Roster(inside.graph, seeds, workers), inside, false).misfit();
    }
}
