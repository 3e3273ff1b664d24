package org.pcipg.tensor;

import org.pcipg.graph.Graph;

/** A graph prepared for attention: every vertex attends to its neighbours and to itself. */
public final class Neighbourhoods {
    final Graph graph;
    final int[] reverse;

    public Neighbourhoods(Graph graph) {
        this.graph = graph.withLoops();
        reverse = this.graph.reverseArcs();
    }
}
