package org.pcipg.model;

import java.util.List;
import org.pcipg.graph.Graph;
import org.pcipg.protein.Chain;
import org.pcipg.protein.Descriptors;

/**
 * Some chains, ready for the residue encoder.
 *
 * @param kinds every residue's row in the table of descriptors, chain after chain
 */
record ResidueGraphs(int[] kinds, List<Graph> contacts) {
    static ResidueGraphs of(List<Chain> chains, List<Graph> contacts) {
        int[] kinds = new int[chains.stream().mapToInt(Chain::length).sum()];
        int at = 0;
        for (Chain chain : chains) {
            for (int i = 0; i < chain.length(); i++) {
                kinds[at++] = Descriptors.kind(chain.sequence().charAt(i));
            }
        }
        return new ResidueGraphs(kinds, contacts);
    }
}
