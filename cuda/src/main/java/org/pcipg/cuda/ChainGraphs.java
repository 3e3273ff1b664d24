package org.pcipg.cuda;

import static org.pcipg.tensor.ops.GraphBatch.runningTotals;

import java.nio.IntBuffer;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.pcipg.graph.Graph;
import org.pcipg.tensor.ops.GraphBatch;

/**
 * The contact graphs of a batch, as one graph on the device.
 *
 * @param bounds each chain's first row, then the number of rows
 * @param starts the same, on the device
 * @param contacts the struct of that name in {@code residues.cu}
 */
record ChainGraphs(int[] bounds, Buffer starts, List<Buffer> contacts) {

    static ChainGraphs of(Workspace memory, GraphBatch batch) {
        List<Graph> graphs = batch.graphs();
        int[] bounds = batch.starts();
        int[] arcs = runningTotals(graphs.stream().mapToInt(Graph::arcCount));
        int rows = bounds[graphs.size()];
        IntStream firsts =
                joined(graphs, Graph::size, (g, v) -> arcs[g] + graphs.get(g).start(v));
        IntStream degrees = joined(graphs, Graph::size, (g, v) -> graphs.get(g).degree(v));
        IntStream targets = joined(
                graphs, Graph::arcCount, (g, a) -> bounds[g] + graphs.get(g).target(a));
        List<Buffer> contacts = List.of(
                memory.holding("firsts", graphs, rows, firsts),
                memory.holding("degrees", graphs, rows, degrees),
                memory.holding("targets", graphs, arcs[graphs.size()], targets));
        return new ChainGraphs(bounds, starts(memory, bounds), contacts);
    }

    /** Returns room for what a pooling leaves of these. */
    ChainGraphs halved(Workspace memory) {
        int[] halves = runningTotals(IntStream.range(0, count()).map(g -> (bounds[g + 1] - bounds[g] + 1) / 2));
        int rows = halves[count()];
        int arcs = contacts.get(2).rows();
        return new ChainGraphs(
                halves, starts(memory, halves), List.of(memory.ints(rows), memory.ints(rows), memory.ints(arcs)));
    }

    int count() {
        return bounds.length - 1;
    }

    private static Buffer starts(Workspace memory, int[] bounds) {
        return memory.holding("bounds", IntBuffer.wrap(bounds), bounds.length, IntStream.of(bounds));
    }

    private static IntStream joined(List<Graph> graphs, ToIntFunction<Graph> count, IntBinaryOperator value) {
        return IntStream.range(0, graphs.size())
                .flatMap(
                        g -> IntStream.range(0, count.applyAsInt(graphs.get(g))).map(i -> value.applyAsInt(g, i)));
    }
}
