package org.pcipg.calling.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.pcipg.calling.study.Study;
import org.pcipg.graph.Graph;
import org.pcipg.graph.Ints;

/**
 * Candidates from baits that agree on their preys. Two preys were never tested, so such a group closes no triangle unless
 * the baits found each other, and its pairs weigh too little for the other searches to follow.
 */
final class BaitGroups {
    private BaitGroups() {}

    /** For each prey, returns its baits with the preys that most of them found, if those are at least three. */
    static List<int[]> candidates(Study study) {
        Graph graph = study.graph;
        int[] counts = new int[graph.size()];
        List<int[]> groups = new ArrayList<>();
        for (int prey = 0; prey < counts.length; prey++) {
            if (study.isPrey(prey) && graph.degree(prey) > 1) {
                Ints group = new Ints();
                for (int step = 1; step >= -1; step -= 2) {
                    for (int arc = graph.start(prey); arc < graph.end(prey); arc++) {
                        int bait = graph.target(arc);
                        for (int next = graph.start(bait), end = graph.end(bait); next < end; next++) {
                            int other = graph.target(next);
                            counts[other] += step;
                            if (step > 0 && counts[other] == graph.degree(prey) / 2 + 1 && study.isPrey(other)) {
                                group.add(other);
                            }
                        }
                    }
                }
                if (group.size() > 2) {
                    IntStream.range(graph.start(prey), graph.end(prey)).forEach(arc -> group.add(graph.target(arc)));
                    groups.add(Arrays.stream(group.toArray()).sorted().toArray());
                }
            }
        }
        return groups;
    }
}
