package org.pcipg.internal.calling.evidence;

import java.util.List;
import org.pcipg.internal.base.parallel.Workers;

/**
 * A source of evidence beside the network's shape. It gives features for any of edges, sets and members, with NaN where it
 * knows nothing of the proteins. Calibration fits what they add, so any mix of sources works. It is asked about decoy
 * networks too.
 */
public interface Evidence {
    /** Its name among the coefficients. */
    String name();

    /** What users call it. */
    default String role() {
        return name();
    }

    /** Returns a row for each arc. */
    default Features ofEdges(Interactions pairs, Workers workers) {
        return Features.NONE;
    }

    /** Returns a row for each set. */
    default Features ofSets(Interactions pairs, List<int[]> sets, Workers workers) {
        return Features.NONE;
    }

    /** Returns a row for each protein of each prospect, in order. */
    default Features ofMembers(Interactions pairs, List<Prospect> prospects, Workers workers) {
        return Features.NONE;
    }

    /** Returns a row for each complex whose members are settled. */
    default Features ofComplexes(Interactions pairs, List<int[]> complexes, Workers workers) {
        return Features.NONE;
    }

    /** Whether it tells of the proteins from outside the network. Such sources repeat each other, so each mix is fitted. */
    default boolean mixes() {
        return true;
    }
}
