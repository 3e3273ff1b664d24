package org.pcipg.run.forms;

import org.pcipg.calling.study.Study;

/**
 * What a study saw among a few proteins, which are numbered by their place.
 *
 * @param linked whether each two were found together
 * @param directions by {@link Study#direction}, and 0 without a link
 * @param baits whether each was ever a bait
 */
record Sample(boolean[][] linked, int[][] directions, boolean[] baits) {
    static Sample among(int[] proteins, Study study) {
        int size = proteins.length;
        Sample pairs = new Sample(new boolean[size][size], new int[size][size], new boolean[size]);
        for (int u = 0; u < size; u++) {
            pairs.baits[u] = !study.isPrey(proteins[u]);
            for (int v = 0; v < size; v++) {
                int arc = study.graph.arc(proteins[u], proteins[v]);
                pairs.linked[u][v] = arc >= 0;
                pairs.directions[u][v] = arc < 0 ? 0 : study.direction(arc);
            }
        }
        return pairs;
    }
}
