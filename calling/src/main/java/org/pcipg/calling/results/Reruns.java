package org.pcipg.calling.results;

import java.util.List;

/**
 * What calling finds on thinned copies of a study. Most copies have only the members and near misses of the candidates
 * that could make a default list, which is a small part of a large network. The list does not depend on them.
 *
 * @param sets for each copy
 * @param whole how many of the first copies have every protein
 */
public record Reruns(List<List<int[]>> sets, int whole) {
    public static final Reruns NONE = new Reruns(List.of(), 0);

    public static final float PLAUSIBLE = 0.05f;

    /** Returns how many of the first copies could have found a candidate again. */
    public int countFor(Candidate candidate) {
        return candidate.confidence() >= PLAUSIBLE ? sets.size() : whole;
    }
}
