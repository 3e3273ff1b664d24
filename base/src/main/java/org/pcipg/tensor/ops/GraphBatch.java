package org.pcipg.tensor.ops;

import java.util.List;
import org.pcipg.graph.Graph;

/** Many small graphs, with a row of features for each vertex, graph after graph. */
public final class GraphBatch {
    private final Tensor features;
    private final List<Graph> graphs;
    private final int[] starts;

    public GraphBatch(Tensor features, List<Graph> graphs) {
        this.features = features;
        this.graphs = List.copyOf(graphs);
        starts = new int[graphs.size() + 1];
        for (int g = 0; g < graphs.size(); g++) {
            starts[g + 1] = starts[g] + graphs.get(g).size();
        }
    }

    public Tensor features() {
        return features;
    }

    public List<Graph> graphs() {
        return graphs;
    }

    /** The same graphs, with other rows. */
    public GraphBatch holding(Tensor other) {
        return new GraphBatch(other, graphs);
    }

    int size() {
        return graphs.size();
    }

    Graph graph(int g) {
        return graphs.get(g);
    }

    /** The row of a graph's first vertex. */
    int start(int g) {
        return starts[g];
    }
}
