package org.pcipg.baits;

import java.util.List;

/**
 * What each bait of a table brought down.
 *
 * @param baits one for each bait in each condition
 * @param method one sentence on the preys, the background and the false-discovery rate
 */
public record BaitComplexes(List<Bait> baits, String method) {
    /**
     * One bait in one condition.
     *
     * @param preys how many preys had a high enough score
     * @param complexes the most surprising first
     * @param unexplained the preys in none of them, the strongest first
     */
    public record Bait(String name, String condition, int preys, List<BaitComplex> complexes, List<String> unexplained) {}

    /** Returns the complexes of all the baits. */
    public List<BaitComplex> complexes() {
        return baits.stream().flatMap(bait -> bait.complexes.stream()).toList();
    }
}
