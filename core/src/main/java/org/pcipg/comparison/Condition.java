package org.pcipg.comparison;

import java.util.List;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Network;

/**
 * One side of a comparison: a cell line, a treatment or a mutant.
 *
 * @param complexes those that were found in it
 */
public record Condition(String name, Network network, ComplexList complexes) {
    List<List<String>> members() {
        return complexes.complexes().stream().map(List::copyOf).toList();
    }
}
