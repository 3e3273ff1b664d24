package org.pcipg.baits;

import java.util.List;
import java.util.stream.Stream;
import org.pcipg.io.Tsv;

/**
 * What each bait of a table brought down.
 *
 * @param baits one for each bait in each condition
 * @param method one sentence on the preys, the background and the false-discovery rate
 */
public record BaitComplexes(List<Bait> baits, String method) {
private static final String UNEXPLAINED = "no complex";

    /**
     * One bait in one condition.
     *
     * @param preys how many preys had a high enough score
     * @param complexes the most surprising first
     * @param unexplained the preys in none of them, the strongest first
     */
    public record Bait(String name, String condition, int preys, List<BaitComplex> complexes, List<String> unexplained) {
 private Stream<BaitComplex> rows() {
 BaitComplex rest = new BaitComplex(name, condition, UNEXPLAINED, unexplained.size(), preys, false, Double.NaN, Double.NaN, unexplained, List.of(), List.of(), "");
 return Stream.concat(complexes.stream(), Stream.of(rest));
 }
}

/** Returns the tab-separated table. Each bait's last row has the preys that no complex explains, out of all its preys. */
public String table() {
return Tsv.of(BaitComplex.class, baits.stream().flatMap(Bait::rows)).toString();
}

    /** Returns the complexes of all the baits. */
    public List<BaitComplex> complexes() {
        return baits.stream().flatMap(bait -> bait.complexes.stream()).toList();
    }
}
