package org.pcipg.tensor.ops;

import org.pcipg.graph.Graph;

/**
 * A graph prepared for the network blocks.
 *
 * @param looped with a loop at every vertex, as in attention each attends to its neighbours and to itself
 */
public record Neighbourhoods(Graph measured, Graph looped, Strengths strengths) {
    /** The strength of the edge between two vertices. */
    public interface Strengths {
        float of(int u, int v);
    }

    public Neighbourhoods(Graph measured, Strengths strengths) {
        this(measured, measured.withLoops(), strengths);
    }
}
