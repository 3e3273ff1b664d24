package org.pcipg.cuda;

import java.util.Arrays;
import java.util.List;
import org.pcipg.parallel.Workers;
import org.pcipg.tensor.ops.EdgeLoss;
import org.pcipg.tensor.ops.Tensor;

/**
 * {@link EdgeLoss} by the kernels of {@code loss.cu}. Logits have 32 bits. The backward pass makes them again, because
 * their gradients fit into 16 bits only once the loss scale is known.
 */
final class SoftmaxLoss {
    private static final int SLAB_FLOATS = 1 << 25;

    /** Threads to a row of logits. */
    private static final int PARTS = 32;

    final Tensor output;

    private final Recorder gpu;
    private final Buffer queries;
    private final Buffer keys;
    private final float scale;
    private final Edges edges;
    private final int samples;

    /** Padded with -1 to a multiple of eight, which keeps the slab's rows aligned. */
    private final Buffer sample;

    private final Buffer places;
    private final Buffer sampled;
    private final Buffer slab;
    private final Buffer onArcs;
    private final Buffer pulls;

    SoftmaxLoss(Recorder gpu, Tensor asking, Tensor answering, float scale, EdgeLoss.Target target) {
        this(gpu, asking, answering, scale, target, SLAB_FLOATS);
    }

    SoftmaxLoss(Recorder gpu, Tensor asking, Tensor answering, float scale, EdgeLoss.Target target, int slabFloats) {
        this.gpu = gpu;
        this.scale = scale;
        queries = gpu.values(asking, gpu.activations);
        keys = gpu.values(answering, gpu.activations);
        edges = Edges.of(gpu.memory, target.graph());
        samples = target.sample().length;
        int[] padded = Arrays.copyOf(target.sample(), 8 * Workers.pieces(samples, 8));
        Arrays.fill(padded, samples, padded.length, -1);
        sample = gpu.memory.holding(padded);
        places = gpu.memory.holding(target.places());

        int size = queries.rows();
        sampled = gpu.memory.take(padded.length, keys.columns(), gpu.activations);
        gpu.byCells("gather", sampled, keys, sample, false);
        slab = gpu.memory.floats(Math.min(size, 8 * Workers.pieces(slabFloats / 8, padded.length)), padded.length);
        Buffer peaks = gpu.memory.floats(size, PARTS);
        Buffer sums = gpu.memory.floats(size, PARTS);
        for (int first = 0; first < size; first += slab.rows()) {
            Buffer logits = logits(first);
            gpu.byValues("softmax_parts", peaks.slice(first, logits.rows()), sums.slice(first, logits.rows()), logits);
        }

        onArcs = gpu.memory.floats(edges.arcs(), 1);
        pulls = gpu.memory.floats(size, 2);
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
        output = gpu.result(
                total,
                List.of(asking, answering),
                dLoss -> backward(dLoss, gpu.gradient(asking), gpu.gradient(answering)));
    }

    private Buffer logits(int first) {
        Buffer logits = slab.slice(0, Math.min(slab.rows(), queries.rows() - first));
        gpu.multiply(logits, scale, queries.slice(first, logits.rows()), false, sampled, true);
        gpu.launch("strike", logits.rows(), logits, first, edges.struct(), places, samples);
        return logits;
    }

    private void backward(Buffer dLoss, Buffer dQueries, Buffer dKeys) {
        Buffer dSlab = gpu.memory.take(slab.rows(), slab.columns(), gpu.activations);
        Buffer dSampled = gpu.memory.floats(sampled.rows(), sampled.columns());
        gpu.byCells("fill", dSampled, 0f);
        for (int first = 0; first < queries.rows(); first += slab.rows()) {
            Buffer logits = logits(first);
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
    }
}
