package org.pcipg.internal.run;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.pcipg.internal.input.complexes.Overlaps;
import org.pcipg.internal.input.complexes.Titles;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Names;
import org.pcipg.run.Novelty;

/** Labels sets of a network's proteins by curated entries, each at its full size, whatever the network lacks of it. */
public final class KnownComplexes {
    private static final int MEMBERS_NAMED = 3;

    private final List<String> titles;
    private final Names names;
    private final Overlaps entries;

    public KnownComplexes(ComplexList known, Names names) {
        this.names = names;
        titles = known.titles();
        entries = new Overlaps(known.numbered(names));
    }

    public Novelty label(int[] set) {
        return namesake(set).map(entry -> beside(set, entry)).orElse(new Novelty(Novelty.Status.NEW, "", List.of()));
    }

    /**
     * Returns the place of the entry that a set is named after. It must match the set, or hold half of it and three
     * members. One with a name comes first, then the highest affinity, then the plainest title.
     */
    Optional<Integer> namesake(int[] set) {
        return entries.with(set).stream()
                .filter(o -> o.matches() || (o.shared() >= Math.min(3, set.length) && 2 * o.shared() >= set.length))
                .max(Comparator.<Overlaps.Overlap, Boolean>comparing(o -> Titles.isName(titles.get(o.index())))
                        .thenComparingDouble(Overlaps.Overlap::affinity)
                        .thenComparingInt(o -> -titles.get(o.index()).length()))
                .map(Overlaps.Overlap::index);
    }

    private Novelty beside(int[] set, int entry) {
        int[] core = common(set, entries.get(entry));
        BitSet curated = new BitSet();
        for (Overlaps.Overlap other : entries.with(set)) {
            int[] members = entries.get(other.index());
            if (isRelated(other.shared(), members, core) || other.index() == entry) {
                Arrays.stream(members).forEach(curated::set);
            }
        }
        int[] extra =
                Arrays.stream(set).filter(protein -> !curated.get(protein)).toArray();
        return new Novelty(
                extra.length == 0 ? Novelty.Status.KNOWN : Novelty.Status.EXTENDED,
                title(entry, core),
                names.of(extra));
    }

    /** A related entry meets the namesake inside the set, and shares three proteins with the set, or two that are half of it. */
    private static boolean isRelated(int shared, int[] members, int[] core) {
        return (shared >= 3 || (shared == 2 && members.length <= 4)) && common(core, members).length > 0;
    }

    private String title(int entry, int[] core) {
        String title = titles.get(entry);
        return Titles.isName(title)
                ? title
                : title
                        + Arrays.stream(core)
                                .mapToObj(names::symbol)
                                .sorted()
                                .limit(MEMBERS_NAMED)
                                .collect(joining(
                                        ", ",
                                        " (",
                                        entries.get(entry).length > Math.min(core.length, MEMBERS_NAMED)
                                                ? ", ...)"
                                                : ")"));
    }

    private static int[] common(int[] set, int[] other) {
        return Arrays.stream(set)
                .filter(protein -> Arrays.binarySearch(other, protein) >= 0)
                .toArray();
    }
}
