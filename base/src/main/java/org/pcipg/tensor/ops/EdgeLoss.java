package org.pcipg.tensor.ops;

import java.util.Arrays;
import org.pcipg.graph.Graph;

/**
 * The zero-inflated Bernoulli–Exponential loss (§4.9). The rate {@code λ} of a pair is a softmax of its logit over all
 * other vertices. An edge costs {@code -log(1 - exp(-λ - 10⁻⁴))}, plus {@code -log λ + λ(1 - s)/s} where it has a
 * strength {@code s}; a non-edge costs {@code λ}; the loss is half the sum of the two means.
 *
 * <p>A softmax's sum takes a vertex's own edges exactly and estimates the rest from a sample of vertices, so sampling
 * all of them gives the exact loss. Rows go by in slabs, gradients and all, and the square of logits never exists.
 */
public final class EdgeLoss {
    private static final Kernels KERNELS = Kernels.BEST;
    private static final double RATE_FLOOR = 1e-4;
    private static final int SLAB_FLOATS = 1 << 22;
    private static final int GRAIN = 128;

    /**
     * What the logits should reproduce.
     *
     * @param strengths by arc; empty for a network without them
     * @param sample the distinct vertices that stand for the non-edges
     */
    public record Target(Graph graph, float[] strengths, int[] sample) {
        /** Each vertex's place in the sample, or -1. */
        public int[] places() {
            int[] places = new int[graph.size()];
            Arrays.fill(places, -1);
            for (int k = 0; k < sample.length; k++) {
                places[sample[k]] = k;
            }
            return places;
        }

        /** An arc's weight in the loss. */
        public double perEdge() {
            return 0.5 / Math.max(1, graph.arcCount());
        }

        /** The weight of an ordered pair that is no arc. */
        public double perNonEdge() {
            double nonEdges = graph.size() * (graph.size() - 1.0) - graph.arcCount();
            return nonEdges == 0 ? 0 : 0.5 / nonEdges;
        }
    }

    private final Tape tape;
    private final Tensor queries;
    private final Tensor keys;
    private final float scale;
    private final Target target;
    private final Graph graph;
    private final int width;
    private final int samples;

    private final int[] places;

    /** By arc: first the logits, then the loss's derivatives by the dot products. */
    private final float[] onArcs;

    EdgeLoss(Tape tape, Tensor queries, Tensor keys, float scale, Target target) {
        this.tape = tape;
        this.queries = queries;
        this.keys = keys;
        this.scale = scale;
        this.target = target;
        graph = target.graph;
        width = keys.columns();
        samples = target.sample.length;
        places = target.places();

        onArcs = tape.buffer(graph.arcCount());
    }

    Tensor forward() {
        int size = graph.size();
        Matrix sampled = Matrix.of(tape.zeros(samples * width), samples, width);
        for (int k = 0; k < samples; k++) {
            KERNELS.add(scale, keys.values, target.sample[k] * width, sampled.data(), k * width, width);
        }
        Matrix dQueries = Matrix.of(tape.buffer(queries.size()), size, width);
        Matrix dSampled = Matrix.of(tape.zeros(samples * width), samples, width);
        int slabRows = Math.min(size, Math.max(GRAIN, SLAB_FLOATS / samples));
        float[] slab = tape.buffer((long) slabRows * samples);
        double total = 0;
        for (int start = 0; start < size; start += slabRows) {
            int first = start;
            int rows = Math.min(slabRows, size - first);
            Matrix logits = Matrix.of(slab, rows, samples);
            Matrix asking = queries.matrix().rows(first, first + rows);
            Gemm.multiply(tape.workers, asking, sampled.transposed(), Matrix.zeros(samples), logits);
            total += tape.workers
                    .sum(rows, GRAIN, 1, (from, to, sum) -> {
                        for (int i = from; i < to; i++) {
                            sum[0] += (float) row(first + i, slab, i * samples);
                        }
                    })[0];
            Gemm.multiply(tape.workers, logits, sampled, Matrix.zeros(width), dQueries.rows(first, first + rows));
            Gemm.multiply(tape.workers, logits.transposed(), asking, null, dSampled);
        }
        Tensor out = tape.result(1, 1, queries, keys);
        out.values[0] = (float) total;
        tape.record(out, dOut -> backward(dOut[0], dQueries.data(), dSampled.data()));
        return out;
    }

    /** Returns one vertex's part of the loss, and turns its logits into the derivatives by them. */
    private double row(int v, float[] slab, int at) {
        int from = graph.start(v);
        int to = graph.end(v);
        int strangers = samples - strike(v, slab, at);
        int[] rows = new int[to - from];
        for (int arc = from; arc < to; arc++) {
            rows[arc - from] = graph.target(arc) * width;
            strangers -= strike(graph.target(arc), slab, at);
        }
        KERNELS.dots(queries.values, v * width, rows.length, rows, keys.values, onArcs, from, width);
        KERNELS.scale(scale, onArcs, from, to - from);
        float peak = Math.max(KERNELS.max(slab, at, samples), KERNELS.max(onArcs, from, to - from));
        double standsFor = (graph.size() - 1.0 - graph.degree(v)) / Math.max(1, strangers);
        double sum = standsFor * KERNELS.exp(peak, slab, at, samples);
        double[] rates = new double[to - from];
        for (int arc = from; arc < to; arc++) {
            rates[arc - from] = Math.exp(onArcs[arc] - peak);
            sum += rates[arc - from];
        }

        double perEdge = target.perEdge();
        double perNonEdge = target.perNonEdge();
        double logSum = peak + Math.log(sum);
        double loss = perNonEdge; // a vertex's rates sum to 1, so its non-edges have what its edges leave
        double pull = 0;
        for (int arc = from; arc < to; arc++) {
            double rate = rates[arc - from] /= sum;
            double absent = Math.exp(-rate - RATE_FLOOR);
            double cost = -Math.log(1 - absent);
            double slope = -rate * absent / (1 - absent);
            if (target.strengths.length > 0) {
                double expected = rate * (1.0 - target.strengths[arc]) / target.strengths[arc];
                cost += expected - (onArcs[arc] - logSum);
                slope += expected - 1;
            }
            loss += perEdge * cost - perNonEdge * rate;
            onArcs[arc] = (float) (perEdge * slope - perNonEdge * rate);
            pull += onArcs[arc];
        }
        for (int arc = from; arc < to; arc++) {
            onArcs[arc] = (float) (scale * (onArcs[arc] - pull * rates[arc - from]));
        }
        KERNELS.scale((float) (-pull * standsFor / sum), slab, at, samples);
        return loss;
    }

    /** Takes a vertex out of a row's sampled non-edges, and returns how many that removed. */
    private int strike(int vertex, float[] slab, int at) {
        if (places[vertex] < 0) {
            return 0;
        }
        slab[at + places[vertex]] = -Float.MAX_VALUE;
        return 1;
    }

    private void backward(float dOut, float[] dQueriesBySample, float[] dSampled) {
        float[] dQueries = tape.gradient(queries);
        float[] dKeys = tape.gradient(keys);
        tape.workers.ranges(graph.size(), GRAIN, (from, to) -> {
            Blend ofKeys = new Blend();
            Blend ofQueries = new Blend();
            float[] row = new float[width];
            int first = graph.start(from);
            float[] opposite = Vectors.gather(onArcs, 0, graph.reverseArcs(), first, graph.start(to));
            for (int v = from; v < to; v++) {
                for (int arc = graph.start(v); arc < graph.end(v); arc++) {
                    ofKeys.add(onArcs[arc], graph.target(arc) * width);
                    ofQueries.add(opposite[arc - first], graph.target(arc) * width);
                }
                ofKeys.write(keys.values, row, 0, width);
                KERNELS.add(1, dQueriesBySample, v * width, row, 0, width);
                KERNELS.add(dOut, row, 0, dQueries, v * width, width);
                ofQueries.write(queries.values, row, 0, width);
                if (places[v] >= 0) {
                    KERNELS.add(scale, dSampled, places[v] * width, row, 0, width);
                }
                KERNELS.add(dOut, row, 0, dKeys, v * width, width);
            }
        });
    }
}
