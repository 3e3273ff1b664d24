package org.pcipg.model.sites;

import java.util.Arrays;
import org.pcipg.protein.Chain;

/** The long stretches that touch nothing, which is how AlphaFold draws disorder. Crystals hardly have any. */
final class Ribbons {
    private static final int STRETCH = 15;

    /** A residue of a ribbon has about 7 α-carbons within reach, its own among them, and one of a lone helix 13. */
    private static final int CROWD = 8;

    private Ribbons() {}

    /** Returns, by place in the chain, whether the residue is in one. */
    static boolean[] of(Chain chain) {
        int[][] neighbours = Point.neighbours(new ChainTrace(chain).alphas);
        boolean[] ribbons = new boolean[neighbours.length];
        int crowd = 0;
        for (int end = 1; end <= ribbons.length; end++) {
            crowd += neighbours[end - 1].length - (end > STRETCH ? neighbours[end - 1 - STRETCH].length : 0);
            if (end >= STRETCH && crowd < STRETCH * CROWD) {
                Arrays.fill(ribbons, end - STRETCH, end, true);
            }
        }
        return ribbons;
    }
}
