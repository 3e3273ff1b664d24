package org.pcipg.tensor.ops;

import org.pcipg.graph.Graph;

/** GINE's sum (Hu et al. 2020): each neighbour sends {@code ReLU(x + strength * slope + offset)}. */
public final class EdgeMessages {
    private static final Kernels KERNELS = Kernels.BEST;

    private EdgeMessages() {}

    public static Tensor apply(Tape tape, Tensor x, Tensor slope, Tensor offset, Neighbourhoods edges) {
        Graph graph = edges.measured();
        int width = x.columns();
        Tensor out = tape.zeroResult(graph.size(), width, x, slope, offset);
        tape.workers.run(graph.size(), v -> {
            float[] message = new float[width];
            for (int arc = graph.start(v); arc < graph.end(v); arc++) {
                write(x, graph.target(arc), edges.strengths().of(v, graph.target(arc)), slope, offset, message);
                KERNELS.gate(message, 0, message, 0, message, 0, width);
                KERNELS.add(1, message, 0, out.values, v * width, width);
            }
        });

        tape.record(out, dOut -> {
            float[] dx = tape.gradient(x);
            double[] sums = tape.workers.sum(graph.size(), 128, 2 * width, (from, to, sum) -> {
                float[] message = new float[width];
                for (int v = from; v < to; v++) {
                    for (int arc = graph.start(v); arc < graph.end(v); arc++) {
                        float strength = edges.strengths().of(v, graph.target(arc));
                        write(x, v, strength, slope, offset, message);
                        KERNELS.gate(message, 0, dOut, graph.target(arc) * width, message, 0, width);
                        KERNELS.add(1, message, 0, dx, v * width, width);
                        KERNELS.add(strength, message, 0, sum, 0, width);
                        KERNELS.add(1, message, 0, sum, width, width);
                    }
                }
            });
            tape.addToGradient(slope, sums, 0);
            tape.addToGradient(offset, sums, width);
        });
        return out;
    }

    private static void write(Tensor x, int sender, float strength, Tensor slope, Tensor offset, float[] message) {
        System.arraycopy(offset.values, 0, message, 0, message.length);
        KERNELS.add(strength, slope.values, 0, message, 0, message.length);
        KERNELS.add(1, x.values, sender * message.length, message, 0, message.length);
    }
}
