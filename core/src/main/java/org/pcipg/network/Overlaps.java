package org.pcipg.network;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** A growing list of protein sets, indexed by protein so that those which touch another set are found quickly. */
public final class Overlaps {
    /** Two sets match at this affinity or above. */
    public static final double MATCH = 0.25;

    /**
     * How a set meets the one at {@code index}.
     *
     * @param affinity {@code shared² / (|A| |B|)}, the neighbourhood affinity
     */
    public record Overlap(int index, int shared, double affinity) {}

    private final List<int[]> sets = new ArrayList<>();
    private final Map<Integer, List<Integer>> homes = new HashMap<>();

    public Overlaps(List<int[]> sets) {
        sets.forEach(this::add);
    }

    public void add(int[] set) {
        for (int protein : set) {
            homes.computeIfAbsent(protein, p -> new ArrayList<>()).add(sets.size());
        }
        sets.add(set);
    }

    public int[] get(int index) {
        return sets.get(index);
    }

    /** Returns the overlaps with every set that shares a protein, by index. */
    public List<Overlap> with(int[] set) {
        Map<Integer, Integer> counts = new TreeMap<>();
        for (int protein : set) {
            for (Integer index : homes.getOrDefault(protein, List.of())) {
                counts.merge(index, 1, Integer::sum);
            }
        }
        List<Overlap> overlaps = new ArrayList<>(counts.size());
        counts.forEach((index, shared) -> overlaps.add(
                new Overlap(index, shared, (double) shared * shared / ((double) set.length * get(index).length))));
        return overlaps;
    }

    /** Returns the overlap of highest affinity; of equals, the first. */
    public Optional<Overlap> closest(int[] set) {
        return with(set).stream().max(Comparator.comparingDouble(Overlap::affinity));
    }
}
