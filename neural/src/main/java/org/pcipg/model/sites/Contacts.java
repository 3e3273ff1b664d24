package org.pcipg.model.sites;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.pcipg.protein.Chain;

/** The interface of a bound chain, as near as Cα atoms can tell which residues lose surface to the partner. */
public final class Contacts {
    /** The gap up to which two side chains touch, each a ball with a radius of half its reach. */
    private static final float TOUCH = 5.5f;

    private Contacts() {}

    /** Returns, by place in the chain, whether the residue touches any of the partners. */
    public static boolean[] of(Chain chain, List<Chain> partners) {
        List<ChainTrace> traces = Stream.concat(Stream.of(chain), partners.stream())
                .map(ChainTrace::new)
                .toList();
        Point[] centres = traces.stream().flatMap(t -> Arrays.stream(t.centres)).toArray(Point[]::new);
        Residue[] kinds = traces.stream().flatMap(t -> Arrays.stream(t.kinds)).toArray(Residue[]::new);
        int[][] neighbours = Point.neighbours(centres);
        boolean[] bound = new boolean[chain.length()];
        for (int i = 0; i < bound.length; i++) {
            for (int j : neighbours[i]) {
                bound[i] |= j >= bound.length
                        && centres[i].distance(centres[j]) < TOUCH + (kinds[i].reach + kinds[j].reach) / 2;
            }
        }
        return bound;
    }
}
