package org.pcipg.cuda;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import org.pcipg.tensor.ops.PooledSage;
import org.pcipg.tensor.ops.Pooling;
import org.pcipg.tensor.ops.Tensor;

/** {@link PooledSage} by the kernels of {@code residues.cu}. The backward pass writes over the rows that it has used. */
final class ResidueBlock {
    final ChainGraphs remains;
    final Tensor output;

    private final Recorder gpu;
    private final Tensor input;
    private final ChainGraphs chains;
    private final PooledSage.Weights weights;
    private final Buffer x;
    private final Buffer means;
    private final Buffer own;
    private final Buffer neighbours;
    private final Buffer attention;
    private final Buffer a;
    private final Norm norm;
    private final Buffer raw;
    private final Buffer scores;
    private final Buffer places;
    private final Buffer kept;

    ResidueBlock(Recorder gpu, Tensor input, ChainGraphs chains, PooledSage.Weights weights) {
        this.gpu = gpu;
        this.input = input;
        this.chains = chains;
        this.weights = weights;
        x = gpu.values(input, gpu.activations);
        own = gpu.values(weights.own(), gpu.activations);
        neighbours = gpu.values(weights.neighbours(), gpu.activations);
        attention = gpu.values(weights.attention());

        means = gpu.memory.take(x.rows(), x.columns(), gpu.activations);
        gpu.byCells("neighbour_mean", means, x, chains.contacts(), false);
        a = gpu.copy(gpu.values(weights.bias()), x.rows(), gpu.activations);
        gpu.addProduct(a, x, false, own, true);
        gpu.addProduct(a, means, false, neighbours, true);
        gpu.byCells("gate", a, a, a, false);
        norm = new Norm(gpu, weights.norm(), a);

        raw = gpu.memory.floats(x.rows(), 1);
        scores = gpu.memory.floats(x.rows(), 1);
        gpu.byValues("score", raw, a, norm.map, attention);
        gpu.byValues("smooth", scores, raw, chains.contacts());

        remains = chains.halved(gpu.memory);
        Buffer chosen = gpu.memory.ints(x.rows());
        places = gpu.memory.ints(x.rows());
        kept = gpu.memory.ints(remains.rows());
        gpu.byValues("rank", chosen, scores, chains.starts());
        gpu.byValues("place", places, kept, chosen, chains.starts(), remains.starts());
        gpu.launch("induce", kept.rows(), remains.contacts(), chains.contacts(), kept, places);

        Buffer out = gpu.memory.take(kept.rows(), a.columns(), gpu.activations);
        gpu.byCells("pool", out, a, norm.map, kept, scores);
        output = gpu.result(out, List.of(input, weights.own(), weights.attention()), this::backward);
    }

    private void backward(Buffer dOut) {
        List<Buffer> choice = List.of(places, scores);
        Buffer dRaw = gpu.memory.floats(x.rows(), 1);
        gpu.byValues("score_gradient", raw, a, norm.map, choice, dOut);
        gpu.byValues("smooth", dRaw, raw, chains.contacts());
        Buffer sums = gpu.columnSums("pool_sums", 3, a, norm.map, choice, dRaw, attention, dOut);
        gpu.sumRows(gpu.gradient(weights.attention()), sums.slice(2, 1), true);
        gpu.byCells("pool_gradient", a, norm.map, norm.backward(sums), choice, dRaw, attention, dOut);

        gpu.sumRows(gpu.gradient(weights.bias()), a, true);
        gpu.addProduct(gpu.gradient(weights.own()), a, true, x, false);
        gpu.addProduct(gpu.gradient(weights.neighbours()), a, true, means, false);
        if (input.learned()) {
            Buffer dx = gpu.gradientInPlace(input);
            gpu.addProduct(dx, a, false, own, false);
            gpu.multiply(means, 1, a, false, neighbours, false);
            gpu.byCells("neighbour_mean", dx, means, chains.contacts(), true);
        }
    }

    /** Only the final pass looks at these, so they stay on the device until one is asked for. */
    List<Pooling> poolings() {
        return new AbstractList<>() {
            private int[] rows = {};
            private float[] all = {};

            @Override
            public int size() {
                return chains.count();
            }

            @Override
            public Pooling get(int chain) {
                if (rows.length == 0) {
                    rows = gpu.memory.readInts(kept);
                    all = gpu.memory.readFloats(scores);
                }
                int[] residues = Arrays.copyOfRange(rows, remains.bounds()[chain], remains.bounds()[chain + 1]);
                float[] theirs = new float[residues.length];
                for (int k = 0; k < residues.length; k++) {
                    theirs[k] = all[residues[k]];
                    residues[k] -= chains.bounds()[chain];
                }
                return new Pooling(residues, theirs);
            }
        };
    }

    /** The means differ little between chains, so they keep 32 bits. */
    static Tensor mean(Recorder gpu, Tensor x, ChainGraphs chains) {
        Buffer out = gpu.memory.floats(chains.count(), x.columns());
        gpu.byCells("chain_mean", out, gpu.values(x), chains.starts());
        return gpu.result(
                out, List.of(x), dOut -> gpu.byCells("chain_mean_gradient", gpu.gradient(x), dOut, chains.starts()));
    }
}
