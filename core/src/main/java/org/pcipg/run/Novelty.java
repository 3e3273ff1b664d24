package org.pcipg.run;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.pcipg.internal.input.complexes.Overlaps;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Names;

/**
 * How a predicted complex stands to the known ones.
 *
 * @param knownAs the title of the known complex; empty for a new one
 * @param newSubunits the members that the known complex lacks
 */
public record Novelty(Status status, String knownAs, List<String> newSubunits) {
    /** The three labels. */
    public enum Status {
        /** All its members are in one known complex. */
        KNOWN,
        /** It matches a known complex, or two thirds of it lie in one, and it has more members. */
        EXTENDED,
        NEW
    }

    /** Labels sets of the network's proteins. Of several known complexes, the one that holds most members is named. */
    static List<Novelty> of(List<int[]> sets, ComplexList known, Names names) {
        Overlaps curated = new Overlaps(known.within(names));
        return sets.stream()
                .map(set -> curated.with(set).stream()
                        .filter(o -> o.matches() || 3 * o.shared() >= 2 * set.length)
                        .max(Comparator.comparingInt(Overlaps.Overlap::shared)
                                .thenComparingDouble(Overlaps.Overlap::affinity))
                        .map(o -> beside(
                                set, curated.get(o.index()), known.titles().get(o.index()), names))
                        .orElse(new Novelty(Status.NEW, "", List.of())))
                .toList();
    }

    private static Novelty beside(int[] set, int[] known, String title, Names names) {
        int[] extra = Arrays.stream(set)
                .filter(protein -> Arrays.binarySearch(known, protein) < 0)
                .toArray();
        return new Novelty(extra.length == 0 ? Status.KNOWN : Status.EXTENDED, title, names.of(extra));
    }
}
