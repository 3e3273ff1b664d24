package org.pcipg.internal.calling.search;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.pcipg.internal.base.graph.Graph;
import org.pcipg.internal.base.parallel.Workers;
import org.pcipg.internal.model.Seeds;

/**
 * What calling finds on thinned copies of a study. Most copies have only the members and near misses of the candidates
 * that could make a default list, which is a small part of a large network. The list does not depend on them.
 *
 * @param sets for each copy
 * @param whole how many of the first copies have every protein
 */
public record Reruns(List<List<int[]>> sets, int whole) {
    public static final Reruns NONE = new Reruns(List.of(), 0);

    private static final int COPIES = 10;
    private static final int WHOLE_COPIES = 2;
    private static final double KEPT = 0.8;
    private static final float PLAUSIBLE = 0.05f;

    static Reruns of(Search search, List<Candidate> candidates, long seed, int threads) {
        Graph graph = search.edges.graph;
        boolean[] some = new boolean[graph.size()];
        candidates.stream()
                .filter(candidate -> candidate.confidence() >= PLAUSIBLE)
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

    /** Returns how many of the first copies could have found a candidate again. */
    public int countFor(Candidate candidate) {
        return candidate.confidence() >= PLAUSIBLE ? sets.size() : whole;
    }
}
