package org.pcipg.protein.structure;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Finds another version of a sequence among many: the same protein, give or take gaps, tags and a few mutations. Nine
 * in ten of the aligned residues must be identical, and those must make up half of the shorter sequence.
 */
public final class SameProtein {
    /**
     * The sequence that was found.
     *
     * @param map for each residue of the query, its place in that sequence, or -1
     * @param identical how many of the aligned residues are the same
     */
    public record Match(int index, int[] map, int identical) {}

    private SameProtein() {}

    /** Aligns the query with the candidate that has the most of its five-letter words, or the first of equals. */
    public static Optional<Match> find(String query, List<String> candidates) {
        Words words = new Words(query);
        int best = -1;
        int most = 0;
        for (int c = 0; c < candidates.size(); c++) {
            int shared = words.sharedWith(candidates.get(c));
            if (shared > most
                    && 5 * shared >= Math.min(query.length(), candidates.get(c).length()) - Words.LENGTH) {
                best = c;
                most = shared;
            }
        }
        if (best < 0) {
            return Optional.empty();
        }
        String other = candidates.get(best);
        int[] map = SequenceAlignment.map(query, other);
        long aligned = Arrays.stream(map).filter(place -> place >= 0).count();
        int identical = (int) IntStream.range(0, map.length)
                .filter(i -> map[i] >= 0 && query.charAt(i) == other.charAt(map[i]))
                .count();
        boolean same = 10L * identical >= 9 * aligned && 2 * identical >= Math.min(query.length(), other.length());
        return same ? Optional.of(new Match(best, map, identical)) : Optional.empty();
    }
}
