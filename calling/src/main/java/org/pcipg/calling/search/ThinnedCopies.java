package org.pcipg.calling.search;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.pcipg.calling.results.Candidate;
import org.pcipg.calling.results.Reruns;
import org.pcipg.graph.Graph;
import org.pcipg.parallel.Workers;
import org.pcipg.statistics.Seeds;

/** Calls again on copies of a network that each lack some of its edges. */
final class ThinnedCopies {
    private static final int COPIES = 10;
    private static final int WHOLE_COPIES = 2;
    private static final double KEPT = 0.8;

    private ThinnedCopies() {}

    static Reruns reruns(Search search, List<Candidate> candidates, long seed, int threads) {
        Graph graph = search.edges.graph;
        boolean[] some = new boolean[graph.size()];
        candidates.stream()
                .filter(candidate -> candidate.confidence() >= Reruns.PLAUSIBLE)
                .flatMap(candidate -> Stream.of(candidate.subunits(), candidate.nearMisses()))
                .flatMapToInt(chances -> Arrays.stream(chances.proteins()))
                .forEach(protein -> some[protein] = true);
        try (Workers workers = new Workers(threads)) {
            List<List<int[]>> sets = workers.map(COPIES, copy -> {
                boolean[] counted = graph.randomEdges(KEPT, Seeds.of(seed, "rerun", copy));
                boolean[] kept = counted.clone();
                for (int arc = 0; copy >= WHOLE_COPIES && arc < kept.length; arc++) {
                    kept[arc] &= some[graph.target(arc)] && some[graph.source(arc)];
                }
                return found(search.keeping(kept, counted, workers));
            });
            return new Reruns(sets, WHOLE_COPIES);
        }
    }

    /** Returns the members of the complexes, and the pairs that lie in none, without judging them. */
    private static List<int[]> found(Search search) {
        List<int[]> cohesive = search.cohesiveSets();
        Stream<Candidate> pairs =
                cohesive.stream().filter(set -> set.length == 2).map(pair -> Candidate.of(pair, Float.NaN));
        Stream<Candidate> complexes = search.finished(search.seeds(search.plausible(cohesive))).stream();
        return Shortlist.withLonePairs(Stream.concat(complexes, pairs).toList()).stream()
                .map(Candidate::members)
                .toList();
    }
}
