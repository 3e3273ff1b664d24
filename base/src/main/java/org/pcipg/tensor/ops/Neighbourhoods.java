package org.pcipg.tensor.ops;

import java.util.List;
import org.pcipg.graph.Graph;

/** A graph prepared for the network blocks. In attention, every vertex attends to its neighbours and to itself. */
public final class Neighbourhoods {
    /** The strength of the edge between two vertices. */
    public interface Strengths {
        float of(int u, int v);
    }

    final Graph measured;
    final Strengths strengths;

    /** With a loop at every vertex. */
    final Graph graph;

    public Neighbourhoods(Graph measured, Strengths strengths) {
        this.measured = measured;
        this.strengths = strengths;
        graph = measured.withLoops();
    }

    public Graph looped() {
        return graph;
    }

    /** The graph without loops, with the given rows on its vertices. */
    public GraphBatch holding(Tensor features) {
        return new GraphBatch(features, List.of(measured));
    }
}
