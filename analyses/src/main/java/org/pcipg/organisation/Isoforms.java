package org.pcipg.organisation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.pcipg.calling.Method;
import org.pcipg.network.complexes.Overlaps;
import org.pcipg.parallel.Cancellation;
import org.pcipg.run.Prediction;

/** Near-copies of one complex among a run's sets, in groups (§4.11). */
final class Isoforms {
    private Isoforms() {}

    /** Returns the run's versions of its listed complexes: the cohesive sets, and what thinned networks gave. */
    static List<int[]> of(Prediction run, List<int[]> listed) {
        if (run.settings().calling() != Method.COHESION) {
            return listed;
        }
        Overlaps index = new Overlaps(listed);
        return Stream.concat(
                        run.calls().cohesiveSets().stream(),
                        run.calls().reruns().sets().stream().flatMap(List::stream))
                .filter(index::matches)
                .toList();
    }

    /** Ranks sets by degree: the sum, over their members, of the number of sets that each is in. */
    static List<int[]> byDegree(List<int[]> sets, int proteins) {
        int[] degrees = counts(sets, proteins);
        record Ranked(int[] set, long degree) {}
        return sets.stream()
                .map(set -> new Ranked(
                        set, Arrays.stream(set).mapToLong(p -> degrees[p]).sum()))
                .sorted(Comparator.comparingLong(ranked -> -ranked.degree))
                .map(Ranked::set)
                .toList();
    }

    /** Takes the sets in order, but none that would merge with one already taken. */
    static List<int[]> apart(List<int[]> ranked) {
        Overlaps taken = new Overlaps(List.of());
        List<int[]> seeds = new ArrayList<>();
        for (int[] set : ranked) {
            Cancellation.check();
            if (!taken.matches(set)) {
                taken.add(set);
                seeds.add(set);
            }
        }
        return seeds;
    }

    /** Returns, for each seed, the sets that are closest to it and close enough. */
    static List<List<int[]>> around(List<int[]> seeds, List<int[]> sets) {
        Overlaps index = new Overlaps(seeds);
        List<List<int[]>> groups =
                Stream.<List<int[]>>generate(ArrayList::new).limit(seeds.size()).toList();
        for (int[] set : sets) {
            Cancellation.check();
            index.closest(set)
                    .filter(Overlaps.Overlap::matches)
                    .ifPresent(overlap -> groups.get(overlap.index()).add(set));
        }
        return groups;
    }

    /** By protein, how many of the sets have it. */
    static int[] counts(List<int[]> sets, int proteins) {
        int[] counts = new int[proteins];
        sets.stream().flatMapToInt(Arrays::stream).forEach(protein -> counts[protein]++);
        return counts;
    }
}
