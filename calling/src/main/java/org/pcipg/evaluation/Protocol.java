package org.pcipg.evaluation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.pcipg.io.InputException;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Network;
import org.pcipg.network.complexes.Overlaps;

/** The rules of a comparison. Under both, predictions with fewer than three members are ignored. */
public enum Protocol {
    /** A match is an affinity of 0.25 or more. A curated complex counts if three members and half of it are present. */
    DEFAULT,

    /**
     * The rules behind the paper's figures: a match is an affinity above 0.2, only curated complexes that lie wholly in
     * the network count, and PPV divides by the predicted sizes.
     */
    PUBLISHED;

    /** Returns the curated complexes that a method could be expected to find, cut to the network. */
    public List<int[]> detectable(ComplexList reference, Network network) {
        List<int[]> kept = new ArrayList<>();
        Set<int[]> distinct = new TreeSet<>(Arrays::compare);
        for (int[] complex : reference.numbered(network.names())) {
            int[] present =
                    Arrays.stream(complex).filter(p -> p < network.size()).toArray();
            boolean counts = this == PUBLISHED
                    ? present.length == complex.length
                    : present.length >= 3 && 2 * present.length >= complex.length && distinct.add(present);
            if (counts) {
                kept.add(present);
            }
        }
        if (kept.isEmpty()) {
            throw new InputException(reference.name() + ": none of its complexes has enough members in the network");
        }
        return kept;
    }

    boolean matches(int shared, double affinity) {
        return this == PUBLISHED ? affinity > 0.2 : Overlaps.match(shared, affinity);
    }
}
