package org.pcipg.cuda;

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
        IntStream starts = IntStream.rangeClosed(0, graph.size()).map(graph::start);
        List<Buffer> struct = List.of(
                memory.holding("starts", graph, graph.size() + 1, starts),
                memory.holding("targets", graph, arcs, IntStream.range(0, count).map(graph::target)),
                memory.holding("reverse", graph, arcs, IntStream.of(graph.reverseArcs())));
        return new Edges(arcs, struct);
    }
}
