package org.pcipg.tensor.ops;

import org.pcipg.graph.Graph;

/** GATv2's attention (Brody et al. 2022), where an arc's logit is {@code a · LeakyReLU(sender + receiver)}. */
public final class DynamicAttention {
    private static final Kernels KERNELS = Kernels.BEST;

    private final Tape tape;
    private final Tensor senders;
    private final Tensor receivers;
    private final Tensor attention;
    private final Graph graph;
    private final int[] reverse;
    private final int arcs;
    private final int heads;
    private final int width;

    /** By head and arc. A vertex's shares sum to 1 over all heads. */
    private final float[] shares;

    /** The heads are averaged, and laid out as for {@link Backend#attend}. */
    public DynamicAttention(
            Tape tape, Tensor senders, Tensor receivers, Tensor attention, Neighbourhoods neighbourhoods) {
        this.tape = tape;
        this.senders = senders;
        this.receivers = receivers;
        this.attention = attention;
        graph = neighbourhoods.looped();
        reverse = graph.reverseArcs();
        arcs = graph.arcCount();
        heads = attention.rows();
        width = attention.columns();
        shares = tape.buffer((long) arcs * heads);
    }

    public Tensor forward() {
        Tensor out = tape.zeroResult(graph.size(), width, senders, receivers, attention);
        tape.workers.run(graph.size(), v -> {
            float[] pair = new float[width];
            for (int head = 0; head < heads; head++) {
                for (int arc = graph.start(v); arc < graph.end(v); arc++) {
                    join(graph.target(arc), v, head, pair);
                    shares[head * arcs + arc] = KERNELS.dot(pair, 0, attention.values, head * width, width);
                }
                int at = head * arcs + graph.start(v);
                float sum = KERNELS.exp(KERNELS.max(shares, at, graph.degree(v)), shares, at, graph.degree(v));
                KERNELS.scale(1 / (sum * heads), shares, at, graph.degree(v));
                for (int arc = graph.start(v); arc < graph.end(v); arc++) {
                    int from = row(graph.target(arc), head);
                    KERNELS.add(shares[head * arcs + arc], senders.values, from, out.values, v * width, width);
                }
            }
        });
        tape.record(out, this::backward);
        return out;
    }

    private int row(int vertex, int head) {
        return (vertex * heads + head) * width;
    }

    private void join(int sender, int receiver, int head, float[] pair) {
        for (int c = 0, s = row(sender, head), r = row(receiver, head); c < width; c++) {
            float sum = senders.values[s + c] + receivers.values[r + c];
            pair[c] = sum * Attention.slope(sum);
        }
    }

    private void backward(float[] dOut) {
        float[] dLogits = tape.buffer((long) arcs * heads);
        tape.workers.run(graph.size() * heads, i -> throughSoftmax(i / heads, i % heads, dOut, dLogits));
        float[] dSenders = tape.gradient(senders);
        float[] dReceivers = tape.gradient(receivers);
        double[] sums = tape.workers.sum(graph.size() * heads, 128, attention.size(), (from, to, sum) -> {
            float[] pair = new float[width];
            for (int i = from; i < to; i++) {
                int v = i / heads;
                int head = i % heads;
                for (int arc = graph.start(v); arc < graph.end(v); arc++) {
                    int u = graph.target(arc);
                    join(u, v, head, pair);
                    KERNELS.add(dLogits[head * arcs + arc], pair, 0, sum, head * width, width);
                    throughJoin(dLogits[head * arcs + arc], pair, head, dReceivers, i * width);
                    join(v, u, head, pair);
                    throughJoin(dLogits[head * arcs + reverse[arc]], pair, head, dSenders, i * width);
                    KERNELS.add(shares[head * arcs + reverse[arc]], dOut, u * width, dSenders, i * width, width);
                }
            }
        });
        tape.addToGradient(attention, sums, 0);
    }

    private void throughSoftmax(int v, int head, float[] dOut, float[] dLogits) {
        int first = head * arcs + graph.start(v);
        for (int arc = graph.start(v); arc < graph.end(v); arc++) {
            dLogits[head * arcs + arc] =
                    KERNELS.dot(dOut, v * width, senders.values, row(graph.target(arc), head), width);
        }
        float mean = heads * KERNELS.dot(dLogits, first, shares, first, graph.degree(v));
        for (int at = first; at < first + graph.degree(v); at++) {
            dLogits[at] = (dLogits[at] - mean) * shares[at];
        }
    }

    private void throughJoin(float dLogit, float[] pair, int head, float[] gradient, int at) {
        for (int c = 0; c < width; c++) {
            gradient[at + c] += dLogit * attention.values[head * width + c] * Attention.slope(pair[c]);
        }
    }
}
