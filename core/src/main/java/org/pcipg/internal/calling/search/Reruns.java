package org.pcipg.internal.calling.search;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.pcipg.calling.Coefficients;
import org.pcipg.internal.base.parallel.Workers;
import org.pcipg.internal.model.Seeds;

/**
 * What calling finds on thinned copies of a network. Most copies have only the members and near misses of the candidates
 * that could make a default list, which is a small part of a large network.
 *
 * @param sets for each copy
 * @param whole how many of the first copies have every protein
 */
public record Reruns(List<List<int[]>> sets, int whole) {
    public static final Reruns NONE = new Reruns(List.of(), 0);

    private static final int COPIES = 10;
    private static final int WHOLE_COPIES = 2;
    private static final double DROPPED = 0.2;

    static Reruns of(
            Search search,
            List<Candidate> candidates,
            int proteins,
            Coefficients coefficients,
            long seed,
            int threads) {
        boolean[] all = new boolean[proteins];
        Arrays.fill(all, true);
        boolean[] some = new boolean[proteins];
        candidates.stream()
                .filter(Reruns::isPlausible)
                .flatMap(candidate -> Stream.of(candidate.subunits(), candidate.nearMisses()))
                .flatMapToInt(chances -> Arrays.stream(chances.proteins()))
                .forEach(protein -> some[protein] = true);
        try (Workers workers = new Workers(threads)) {
            return new Reruns(
                    workers.map(
                            COPIES,
                            copy -> search.thinned(
                                            DROPPED,
                                            Seeds.of(seed, "rerun", copy),
                                            copy < WHOLE_COPIES ? all : some,
                                            workers)
                                    .sets(coefficients)),
                    WHOLE_COPIES);
        }
    }

    private static boolean isPlausible(Candidate candidate) {
        return candidate.confidence() >= (float) Shortlist.LOWEST_CUT_OFF;
    }

    /** Returns how many of the first copies could have found a candidate again. */
    public int countFor(Candidate candidate) {
        return isPlausible(candidate) ? sets.size() : whole;
    }
}
