package org.pcipg.cuda;

import static org.pcipg.tensor.ops.GraphBatch.runningTotals;

import java.nio.IntBuffer;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.pcipg.graph.Graph;

/**
 * The contact graphs of a batch, as one graph on the device.
 *
 * @param bounds each chain's first row, then the number of rows
 * @param starts the same, on the device
 * @param contacts the struct of that name in {@code residues.cu}
 */
record ChainGraphs(int[] bounds, Buffer starts, List<Buffer> contacts) {
    static ChainGraphs of(Workspace memory, List<Graph> graphs) {
        int[] bounds = runningTotals(graphs.stream().mapToInt(Graph::size));
        int[] arcs = runningTotals(graphs.stream().mapToInt(Graph::arcCount));
        int rows = bounds[graphs.size()];
        Buffer firsts = memory.holding(
                graphs,
                rows,
                () -> joined(
                        graphs, Graph::size, (g, v) -> arcs[g] + graphs.get(g).start(v)));
        Buffer degrees = memory.holding(
                graphs,
                rows,
                () -> joined(graphs, Graph::size, (g, v) -> graphs.get(g).degree(v)));
        Buffer targets = memory.holding(
                graphs,
                arcs[graphs.size()],
                () -> joined(
                        graphs,
                        Graph::arcCount,
                        (g, arc) -> bounds[g] + graphs.get(g).target(arc)));
        return new ChainGraphs(bounds, starts(memory, bounds), List.of(firsts, degrees, targets));
    }

    /** Returns room for what a pooling leaves of these. */
    ChainGraphs halved(Workspace memory) {
        int[] halves = runningTotals(IntStream.range(0, count()).map(g -> (bounds[g + 1] - bounds[g] + 1) / 2));
        int rows = halves[count()];
        return new ChainGraphs(
                halves,
                starts(memory, halves),
                List.of(
                        memory.ints(rows),
                        memory.ints(rows),
                        memory.ints(contacts.get(2).rows())));
    }

    int count() {
        return bounds.length - 1;
    }

    int rows() {
        return bounds[count()];
    }

    private static Buffer starts(Workspace memory, int[] bounds) {
        return memory.holding(IntBuffer.wrap(bounds), bounds.length, () -> bounds);
    }

    private static int[] joined(List<Graph> graphs, ToIntFunction<Graph> count, IntBinaryOperator value) {
        int[] values = new int[graphs.stream().mapToInt(count).sum()];
        for (int g = 0, at = 0; g < graphs.size(); g++) {
            for (int i = 0; i < count.applyAsInt(graphs.get(g)); i++) {
                values[at++] = value.applyAsInt(g, i);
            }
        }
        return values;
    }
}
