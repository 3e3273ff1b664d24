package org.pcipg.run.answers;

import static org.pcipg.run.answers.Describer.has;

import java.util.Arrays;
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
        List<int[]> related = entries.with(set).stream()
                .filter(other -> other.index() == namesake.index()
                        || isRelated(other.shared(), entries.get(other.index()), core))
                .map(other -> entries.get(other.index()))
                .toList();
        int[] extra = Arrays.stream(set)
                .filter(p -> related.stream().noneMatch(entry -> has(entry, p)))
                .toArray();
        return new Novelty(
                extra.length == 0 ? Novelty.Status.KNOWN : Novelty.Status.EXTENDED,
                (isMostOf(namesake) ? "" : Titles.PART) + title(namesake.index(), core),
                names.of(extra));
    }

    /** Whether a set matches an entry and has two thirds of the subunits that the network has. The 20S is no 26S proteasome. */
    private boolean isMostOf(Overlap entry) {
        return entry.matches() && 3 * entry.shared() >= 2 * present(entry).length;
    }

    private int[] present(Overlap entry) {
        return Arrays.stream(entries.get(entry.index()))
                .filter(p -> p < names.size())
                .toArray();
    }

    /** Returns the members of the entry that a set is named after, as the list calls them. A new set has none. */
    Set<String> namesakeMembers(int[] set) {
        int entry = namesakePlace(set);
        return entry < 0 ? Set.of() : known.complexes().get(entry);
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

    /** Returns the title of the entry that has a protein and is closest to a set, or nothing. */
    String homeOf(int protein, int[] set) {
        Overlap home = best(set, entry -> has(entries.get(entry.index()), protein));
        return home == null ? "" : title(home.index(), present(home));
    }

    boolean isInAny(int protein) {
        return entries.homes(protein).length > 0;
    }

    /** An entry may name a set that it matches, or of which it holds half and three members. */
    private @Nullable Overlap namesake(int[] set) {
        Predicate<Overlap> holds =
                entry -> entry.shared() >= Math.min(3, set.length) && 2 * entry.shared() >= set.length;
        return best(set, holds.or(Overlap::matches));
    }

    private @Nullable Overlap best(int[] set, Predicate<Overlap> eligible) {
        return entries.with(set).stream()
                .filter(eligible)
                .reduce((best, entry) -> outranks(entry, best) ? entry : best)
                .orElse(null);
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

    static int[] common(int[] set, int[] other) {
        return Arrays.stream(set).filter(protein -> has(other, protein)).toArray();
    }
}
