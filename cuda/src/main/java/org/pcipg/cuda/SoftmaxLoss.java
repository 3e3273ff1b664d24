package org.pcipg.cuda;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import org.pcipg.parallel.Workers;
import org.pcipg.tensor.ops.EdgeLoss;
import org.pcipg.tensor.ops.Tensor;

/**
 * {@link EdgeLoss} by the kernels of {@code loss.cu}. Logits have 32 bits. The backward pass makes them again, because
 * their gradients fit into 16 bits only once the loss scale is known.
 *
 * @param slabFloats about how many logits exist at a time
 */
record SoftmaxLoss(Recorder gpu, int slabFloats) {
    static final int SLAB_FLOATS = 1 << 25;

    /** Threads to a row of logits. */
    private static final int PARTS = 32;

    Tensor apply(Tensor asking, Tensor answering, float scale, EdgeLoss.Target target) {
        Buffer queries = gpu.values(asking, gpu.activations);
        Buffer keys = gpu.values(answering, gpu.activations);
        Edges edges = Edges.of(gpu.memory, target.graph());
        int size = queries.rows();
        int samples = target.sample().length;
        int width = 8 * Workers.pieces(samples, 8); // which keeps the slab's rows aligned
        int[] padded = Arrays.copyOf(target.sample(), width);
        Arrays.fill(padded, samples, width, -1);
        Buffer sample = gpu.memory.holding(padded);
        Buffer places = gpu.memory.holding(target.places());
        Buffer sampled = gpu.memory.take(width, keys.columns(), gpu.activations);
        gpu.byCells("gather", sampled, keys, sample, false);
        Buffer slab = gpu.memory.floats(Math.min(size, 8 * Workers.pieces(slabFloats / 8, width)), width);
        IntFunction<Buffer> logitsFrom = first -> {
            Buffer logits = slab.slice(0, Math.min(slab.rows(), size - first));
            gpu.multiply(logits, scale, queries.slice(first, logits.rows()), false, sampled, true);
            gpu.launch("strike", logits.rows(), logits, first, edges.struct(), places, samples);
            return logits;
        };

        Buffer peaks = gpu.memory.floats(size, PARTS);
        Buffer sums = gpu.memory.floats(size, PARTS);
        for (int first = 0; first < size; first += slab.rows()) {
            Buffer logits = logitsFrom.apply(first);
            gpu.byValues("softmax_parts", peaks.slice(first, logits.rows()), sums.slice(first, logits.rows()), logits);
        }

        Buffer onArcs = gpu.memory.floats(edges.arcs(), 1);
        Buffer pulls = gpu.memory.floats(size, 2);
        Buffer losses = gpu.memory.floats(size, 1);
        gpu.byValues("arc_dots", onArcs, queries, keys, edges.struct(), scale);
        gpu.byValues(
                "edge_loss",
                losses,
                pulls,
                onArcs,
                gpu.memory.floats(edges.arcs(), 1),
                peaks,
                sums,
                edges.struct(),
                gpu.memory.holding(target.strengths()),
                places,
                samples,
                (float) target.perEdge(),
                (float) target.perNonEdge(),
                scale);
        Buffer total = gpu.memory.floats(1, 1);
        gpu.sumRows(total, losses, false);

        return gpu.result(total, List.of(asking, answering), dLoss -> {
            Buffer dQueries = gpu.gradient(asking);
            Buffer dKeys = gpu.gradient(answering);
            Buffer dSlab = gpu.memory.take(slab.rows(), slab.columns(), gpu.activations);
            Buffer dSampled = gpu.memory.floats(sampled.rows(), sampled.columns());
            gpu.byCells("fill", dSampled, 0f);
            for (int first = 0; first < size; first += slab.rows()) {
                Buffer logits = logitsFrom.apply(first);
                Buffer dLogits = dSlab.slice(0, logits.rows());
                gpu.byCells("softmax_gradient", dLogits, logits, pulls.slice(first, logits.rows()), dLoss);
                gpu.addProduct(dQueries.slice(first, logits.rows()), dLogits, false, sampled, false);
                gpu.addProduct(dSampled, dLogits, true, queries.slice(first, logits.rows()), false);
            }
            gpu.byCells("scatter", dSampled, dKeys, sample, true);

            Buffer dArcs = gpu.memory.floats(edges.arcs(), 1);
            gpu.multiply(dArcs, 1, onArcs, false, dLoss, false);
            gpu.byCells("blend", dQueries, keys, dArcs, edges.struct(), false, true);
            gpu.byCells("blend", dKeys, queries, dArcs, edges.struct(), true, true);
        });
    }
}
