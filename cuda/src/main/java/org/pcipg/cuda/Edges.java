package org.pcipg.cuda;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.pcipg.graph.Graph;
import org.pcipg.parallel.Workers;

/**
 * A network on the device.
 *
 * @param arcs their number, rounded up so that steps that hide different edges still make the same calls
 * @param struct as {@code network.cu} takes it
 */
record Edges(int arcs, List<Buffer> struct) {
    static Edges of(Workspace memory, Graph graph) {
        int count = graph.arcCount();
        int unit = Math.max(1, Integer.highestOneBit(count) / 4);
        int arcs = unit * Workers.pieces(count + 1, unit);
        Buffer starts = memory.holding(
                graph,
                graph.size() + 1,
                () -> IntStream.rangeClosed(0, graph.size()).map(graph::start).toArray());
        Buffer targets = memory.holding(
                graph,
                arcs,
                () -> Arrays.copyOf(IntStream.range(0, count).map(graph::target).toArray(), arcs));
        return new Edges(
                arcs,
                List.of(starts, targets, memory.holding(graph, arcs, () -> Arrays.copyOf(graph.reverseArcs(), arcs))));
    }
}
