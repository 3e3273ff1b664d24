package org.pcipg.run.answers;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Names;
import org.pcipg.network.complexes.Overlaps;
import org.pcipg.network.complexes.Overlaps.Overlap;
import org.pcipg.network.complexes.Titles;
import org.pcipg.run.Novelty;

/** Labels sets of a network's proteins by curated entries, each at its full size, whatever the network lacks of it. */
public final class KnownComplexes {
    private final ComplexList known;
    private final Names names;
    private final Overlaps entries;

    public KnownComplexes(ComplexList known, Names names) {
        this.known = known;
        this.names = names;
        entries = new Overlaps(known.numbered(names));
    }

    ComplexList list() {
        return known;
    }

    public Novelty label(int[] set) {
        Overlap namesake = namesake(set);
        if (namesake == null) {
            return new Novelty(Novelty.Status.NEW, "", List.of());
        }
        int[] core = common(set, entries.get(namesake.index()));
        BitSet curated = new BitSet();
        for (Overlap other : entries.with(set)) {
            int[] members = entries.get(other.index());
            if (other.index() == namesake.index() || isRelated(other.shared(), members, core)) {
                for (int member : members) {
                    curated.set(member);
                }
            }
        }
        int[] extra =
                Arrays.stream(set).filter(protein -> !curated.get(protein)).toArray();
        return new Novelty(
                extra.length == 0 ? Novelty.Status.KNOWN : Novelty.Status.EXTENDED,
                (isMostOf(namesake) ? "" : Titles.PART) + title(namesake.index(), core),
                names.of(extra));
    }

    /** Whether a set matches an entry and has two thirds of the subunits that the network has. The 20S is no 26S proteasome. */
    private boolean isMostOf(Overlap entry) {
        IntStream present = Arrays.stream(entries.get(entry.index())).filter(protein -> protein < names.size());
        return entry.matches() && 3L * entry.shared() >= 2 * present.count();
    }

    /** Returns the members of the entry that a set is named after, as the list calls them. A new set has none. */
    Set<String> namesakeMembers(int[] set) {
        Overlap namesake = namesake(set);
        return namesake == null ? Set.of() : known.complexes().get(namesake.index());
    }

    /** Returns the place of the entry that a set is named after, or -1. */
    public int namesakePlace(int[] set) {
        Overlap namesake = namesake(set);
        return namesake == null ? -1 : namesake.index();
    }

    /** Returns the places of the entries that go by a name. */
    List<Integer> called(String name) {
        Predicate<String> called = Titles.called(name);
        return IntStream.range(0, known.titles().size())
                .filter(entry -> called.test(known.titles().get(entry)))
                .boxed()
                .toList();
    }

    boolean isNamedAfter(int[] set, List<Integer> some) {
        Overlap namesake = namesake(set);
        return namesake != null && some.contains(namesake.index());
    }

    /** Returns the title of the entry that has a protein and is closest to a set, or nothing. */
    String homeOf(int protein, int[] set) {
        Overlap best = null;
        for (Overlap entry : entries.with(set)) {
            if (Arrays.binarySearch(entries.get(entry.index()), protein) >= 0
                    && (best == null || outranks(entry, best))) {
                best = entry;
            }
        }
        return best == null
                ? ""
                : title(
                        best.index(),
                        Arrays.stream(entries.get(best.index()))
                                .filter(p -> p < names.size())
                                .toArray());
    }

    boolean isInAny(int protein) {
        return entries.homes(protein).length > 0;
    }

    /** An entry may name a set that it matches, or of which it holds half and three members. */
    private @Nullable Overlap namesake(int[] set) {
        Overlap best = null;
        for (Overlap entry : entries.with(set)) {
            boolean holds = entry.shared() >= Math.min(3, set.length) && 2 * entry.shared() >= set.length;
            if ((entry.matches() || holds) && (best == null || outranks(entry, best))) {
                best = entry;
            }
        }
        return best;
    }

    /** One with a name comes first, then the higher affinity, then the plainer title. */
    private boolean outranks(Overlap one, Overlap other) {
        String title = known.titles().get(one.index());
        String rival = known.titles().get(other.index());
        if (Titles.isName(title) != Titles.isName(rival)) {
            return Titles.isName(title);
        }
        return one.affinity() == other.affinity() ? title.length() < rival.length() : one.affinity() > other.affinity();
    }

    /** A related entry meets the namesake inside the set, and shares three proteins with the set, or two that are half of it. */
    private static boolean isRelated(int shared, int[] members, int[] core) {
        return (shared >= 3 || (shared == 2 && members.length <= 4)) && common(core, members).length > 0;
    }

    private String title(int entry, int[] core) {
        return Titles.telling(
                known.titles().get(entry), Arrays.stream(core).mapToObj(names::symbol), entries.get(entry).length);
    }

    private static int[] common(int[] set, int[] other) {
        return Arrays.stream(set)
                .filter(protein -> Arrays.binarySearch(other, protein) >= 0)
                .toArray();
    }
}
