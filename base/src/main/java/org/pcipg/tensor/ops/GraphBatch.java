package org.pcipg.tensor.ops;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.pcipg.graph.Graph;

/**
 * Many small graphs, with a row of features for each vertex, graph after graph.
 *
 * @param starts the row of each graph's first vertex, and then the number of rows
 */
public record GraphBatch(Tensor features, List<Graph> graphs, int[] starts) {
    public GraphBatch(Tensor features, List<Graph> graphs) {
        this(features, graphs, runningTotals(graphs.stream().mapToInt(Graph::size)));
    }

    /** Returns 0, and then the sum up to each count. */
    public static int[] runningTotals(IntStream counts) {
        int[] totals = IntStream.concat(IntStream.of(0), counts).toArray();
        Arrays.setAll(totals, i -> i == 0 ? 0 : Math.addExact(totals[i], totals[i - 1]));
        return totals;
    }

    /** The same graphs, with other rows. */
    public GraphBatch holding(Tensor other) {
        return new GraphBatch(other, graphs, starts);
    }

    int size() {
        return graphs.size();
    }

    Graph graph(int g) {
        return graphs.get(g);
    }

    int start(int g) {
        return starts[g];
    }
}
