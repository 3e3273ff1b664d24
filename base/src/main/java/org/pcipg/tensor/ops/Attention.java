package org.pcipg.tensor.ops;

import org.pcipg.graph.Graph;

/**
 * Graph attention (Veličković et al. 2018): a softmax over each vertex's arcs weighs its neighbours' rows. Every sweep
 * writes only to its own vertices, reading through reversed arcs where a scatter would need locks.
 */
final class Attention {
    private static final Kernels KERNELS = Kernels.BEST;
    private static final float LEAK = 0.2f;
    private static final int GRAIN = 128;

    private final Tape tape;
    private final Tensor x;
    private final Tensor source;
    private final Tensor target;
    private final Graph graph;
    private final int[] reverse;
    private final int size;
    private final int arcs;
    private final int heads;
    private final int width;

    /** By vertex and head, like the rows of {@code x} cut into heads. */
    private final float[] asSource;

    private final float[] asTarget;

    /** By head and arc. A vertex's shares sum to 1 over all heads. */
    private final float[] shares;

    Attention(Tape tape, Tensor x, Tensor source, Tensor target, Neighbourhoods neighbourhoods) {
        this.tape = tape;
        this.x = x;
        this.source = source;
        this.target = target;
        graph = neighbourhoods.looped();
        reverse = graph.reverseArcs();
        size = graph.size();
        arcs = graph.arcCount();
        heads = source.rows();
        width = source.columns();
        asSource = tape.buffer((long) size * heads);
        asTarget = tape.buffer((long) size * heads);
        shares = tape.buffer((long) arcs * heads);
    }

    Tensor forward() {
        tape.workers.ranges(size * heads, Tape.rowGrain(width), (from, to) -> {
            for (int i = from; i < to; i++) {
                asSource[i] = KERNELS.dot(x.values, i * width, source.values, i % heads * width, width);
                asTarget[i] = KERNELS.dot(x.values, i * width, target.values, i % heads * width, width);
            }
        });
        Tensor out = tape.result(size, width, x, source, target);
        tape.workers.ranges(size, GRAIN, (from, to) -> {
            for (int head = 0; head < heads; head++) {
                for (int v = from; v < to; v++) {
                    writeLogits(v, head);
                }
                KERNELS.exp(0, shares, head * arcs + graph.start(from), graph.start(to) - graph.start(from));
            }
            Blend blend = new Blend();
            for (int v = from; v < to; v++) {
                for (int head = 0; head < heads; head++) {
                    normalise(v, head, blend);
                }
                blend.write(x.values, out.values, v * width, width);
            }
        });
        tape.record(out, this::backward);
        return out;
    }

    /** Writes a vertex's logits less the largest of them. */
    private void writeLogits(int v, int head) {
        float peak = Float.NEGATIVE_INFINITY;
        for (int arc = graph.start(v); arc < graph.end(v); arc++) {
            float logit = logit(v, head, arc);
            logit *= slope(logit);
            shares[head * arcs + arc] = logit;
            peak = logit > peak ? logit : peak;
        }
        for (int arc = graph.start(v); arc < graph.end(v); arc++) {
            shares[head * arcs + arc] -= peak;
        }
    }

    private float logit(int v, int head, int arc) {
        return asSource[graph.target(arc) * heads + head] + asTarget[v * heads + head];
    }

    /** LeakyReLU's slope, without a branch on a sign that is as good as random. */
    static float slope(float logit) {
        return (1 + LEAK) / 2 + Math.copySign((1 - LEAK) / 2, logit);
    }

    private void normalise(int v, int head, Blend blend) {
        float sum = 0;
        for (int arc = graph.start(v); arc < graph.end(v); arc++) {
            sum += shares[head * arcs + arc];
        }
        float factor = 1 / (sum * heads);
        for (int arc = graph.start(v); arc < graph.end(v); arc++) {
            shares[head * arcs + arc] *= factor;
            blend.add(shares[head * arcs + arc], (graph.target(arc) * heads + head) * width);
        }
    }

    private void backward(float[] dOut) {
        float[] dLogits = tape.buffer((long) arcs * heads);
        tape.workers.ranges(size, GRAIN, (from, to) -> {
            for (int i = from * heads; i < to * heads; i++) {
                throughSoftmax(i / heads, i % heads, dOut, dLogits);
            }
        });
        float[] dx = tape.gradient(x);
        double[] sums = tape.workers.sum(size, GRAIN, 2 * source.size(), (from, to, sum) -> {
            Blend blend = new Blend();
            float[] row = new float[width];
            int first = graph.start(from);
            for (int head = 0; head < heads; head++) {
                float[] dOpposite = Vectors.gather(dLogits, head * arcs, reverse, first, graph.start(to));
                float[] opposite = Vectors.gather(shares, head * arcs, reverse, first, graph.start(to));
                for (int v = from; v < to; v++) {
                    int at = (v * heads + head) * width;
                    float dSource = 0;
                    float dTarget = 0;
                    for (int arc = graph.start(v), end = graph.end(v); arc < end; arc++) {
                        dSource += dOpposite[arc - first];
                        dTarget += dLogits[head * arcs + arc];
                        blend.add(opposite[arc - first], graph.target(arc) * width);
                    }
                    blend.write(dOut, row, 0, width);
                    KERNELS.add(dSource, source.values, head * width, row, 0, width);
                    KERNELS.add(dTarget, target.values, head * width, row, 0, width);
                    KERNELS.add(1, row, 0, dx, at, width);
                    KERNELS.add(dSource, x.values, at, sum, head * width, width);
                    KERNELS.add(dTarget, x.values, at, sum, (heads + head) * width, width);
                }
            }
        });
        tape.addToGradient(source, sums, 0);
        tape.addToGradient(target, sums, source.size());
    }

    private void throughSoftmax(int v, int head, float[] dOut, float[] dLogits) {
        int from = graph.start(v);
        int[] rows = new int[graph.degree(v)];
        for (int k = 0; k < rows.length; k++) {
            rows[k] = (graph.target(from + k) * heads + head) * width;
        }
        KERNELS.dots(dOut, v * width, rows.length, rows, x.values, dLogits, head * arcs + from, width);
        float mean = 0;
        for (int arc = from; arc < graph.end(v); arc++) {
            mean += dLogits[head * arcs + arc] * shares[head * arcs + arc];
        }
        for (int arc = graph.start(v); arc < graph.end(v); arc++) {
            int at = head * arcs + arc;
            dLogits[at] = (dLogits[at] - mean * heads) * shares[at] * slope(logit(v, head, arc));
        }
    }
}
