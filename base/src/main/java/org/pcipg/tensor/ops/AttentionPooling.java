package org.pcipg.tensor.ops;

import java.util.Arrays;
import java.util.List;
import org.pcipg.graph.Graph;

/** {@link Pooling} as an operation by itself, for the layers that {@link PooledSage} does not cover. */
final class AttentionPooling {
    private static final Kernels KERNELS = Kernels.BEST;

    private AttentionPooling() {}

    static PooledSage.Result apply(Tape tape, GraphBatch batch, Tensor raw) {
        Tensor x = batch.features();
        int width = x.columns();
        List<Pooling> poolings = tape.workers.map(
                batch.size(),
                g -> Pooling.of(batch.graph(g), Arrays.copyOfRange(raw.values, batch.start(g), batch.start(g + 1))));
        List<Graph> remains = tape.workers.map(
                batch.size(), g -> batch.graph(g).induced(poolings.get(g).kept()));
        Tensor out = tape.zeroResult(remains.stream().mapToInt(Graph::size).sum(), width, x, raw);
        GraphBatch pooled = new GraphBatch(out, remains);
        tape.workers.run(batch.size(), g -> {
            Pooling pooling = poolings.get(g);
            for (int k = 0; k < pooling.kept().length; k++) {
                int from = (batch.start(g) + pooling.kept()[k]) * width;
                KERNELS.add(pooling.gate(k), x.values, from, out.values, (pooled.start(g) + k) * width, width);
            }
        });

        tape.record(out, dOut -> {
            float[] dx = tape.gradient(x);
            float[] dRaw = tape.gradient(raw);
            tape.workers.run(batch.size(), g -> {
                Pooling pooling = poolings.get(g);
                float[] dScores = new float[batch.graph(g).size()];
                for (int k = 0; k < pooling.kept().length; k++) {
                    int v = pooling.kept()[k];
                    int source = (batch.start(g) + v) * width;
                    int kept = (pooled.start(g) + k) * width;
                    float gate = pooling.gate(k);
                    dScores[v] = (1 - gate * gate) * KERNELS.dot(x.values, source, dOut, kept, width);
                    KERNELS.add(gate, dOut, kept, dx, source, width);
                }
                KERNELS.add(1, Pooling.smooth(batch.graph(g), dScores), 0, dRaw, batch.start(g), dScores.length);
            });
        });
        return new PooledSage.Result(pooled, poolings);
    }
}
