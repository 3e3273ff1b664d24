package org.pcipg.network.complexes;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A growing list of protein sets, indexed by protein so that those which touch another set are found quickly. */
public final class Overlaps {
    /** Two sets match at this affinity or above. */
    public static final double MATCH = 0.25;

    private static final int[] NOWHERE = {};

    /**
     * How a set meets the one at {@code index}.
     *
     * @param affinity {@code shared² / (|A| |B|)}, the neighbourhood affinity
     */
    public record Overlap(int index, int shared, double affinity) {
        public boolean matches() {
            return match(shared, affinity);
        }
    }

    private final List<int[]> sets = new ArrayList<>();

    /** By protein, the sets that it is in. */
    private final List<int[]> homes = new ArrayList<>();

    public Overlaps(List<int[]> sets) {
        this.sets.addAll(sets);
        int[] filled = new int[sets.stream().flatMapToInt(Arrays::stream).max().orElse(-1) + 1];
        sets.stream().flatMapToInt(Arrays::stream).forEach(protein -> filled[protein]++);
        Arrays.stream(filled).forEach(count -> homes.add(new int[count]));
        for (int index = sets.size() - 1; index >= 0; index--) {
            for (int protein : sets.get(index)) {
                homes(protein)[--filled[protein]] = index;
            }
        }
    }

    public void add(int[] set) {
        for (int protein : set) {
            while (homes.size() <= protein) {
                homes.add(NOWHERE);
            }
            int[] more = Arrays.copyOf(homes(protein), homes(protein).length + 1);
            more[more.length - 1] = sets.size();
            homes.set(protein, more);
        }
        sets.add(set);
    }

    public int[] get(int index) {
        return sets.get(index);
    }

    /** Whether a set matches any of these. */
    public boolean matches(int[] set) {
        return with(set).stream().anyMatch(Overlap::matches);
    }

    /** Returns the places of the sets that have a protein. The array must not be changed. */
    public int[] homes(int protein) {
        return protein < homes.size() ? homes.get(protein) : NOWHERE;
    }

    /** Returns the proteins, those in the fewest sets first. */
    public int[] rarestFirst(IntStream proteins) {
        return proteins.boxed()
                .sorted(Comparator.comparingInt(protein -> homes(protein).length))
                .mapToInt(Integer::intValue)
                .toArray();
    }

    /** Returns the overlaps with every set that shares a protein, by index. */
    public List<Overlap> with(int[] set) {
        int count = 0;
        for (int protein : set) {
            count += homes(protein).length;
        }
        int[] hits = new int[count];
        for (int protein : set) {
            count -= homes(protein).length;
            System.arraycopy(homes(protein), 0, hits, count, homes(protein).length);
        }
        Arrays.sort(hits);
        List<Overlap> overlaps = new ArrayList<>();
        for (int from = 0, to = 1; from < hits.length; to++) {
            if (to == hits.length || hits[to] != hits[from]) {
                int shared = to - from;
                overlaps.add(new Overlap(hits[from], shared, affinity(shared, set.length, get(hits[from]).length)));
                from = to;
            }
        }
        return overlaps;
    }

    /** The one rule for whether two sets match. One shared protein is never enough. */
    public static boolean match(int shared, double affinity) {
        return shared >= 2 && affinity >= MATCH;
    }

    /** The affinity of sets of these sizes, if they share so many. */
    public static double affinity(int shared, int size, int otherSize) {
        return (double) shared * shared / ((double) size * otherSize);
    }

    /** Returns the overlap of highest affinity; of equals, the first. */
    public Optional<Overlap> closest(int[] set) {
        return with(set).stream().max(Comparator.comparingDouble(Overlap::affinity));
    }
}
