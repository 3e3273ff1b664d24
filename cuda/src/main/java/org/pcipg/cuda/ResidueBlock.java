package org.pcipg.cuda;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import org.pcipg.tensor.ops.PooledSage;
import org.pcipg.tensor.ops.Pooling;
import org.pcipg.tensor.ops.Tensor;

/**
 * {@link PooledSage} by the kernels of {@code residues.cu}. The backward pass writes over the rows that it has used.
 *
 * @param kept the rows that the pooling left
 * @param scores of all the rows
 */
record ResidueBlock(Tensor output, ChainGraphs chains, ChainGraphs remains, Buffer kept, Buffer scores) {
    static ResidueBlock apply(Recorder gpu, Tensor input, ChainGraphs chains, PooledSage.Weights weights) {
        Buffer x = gpu.values(input, gpu.activations);
        Buffer own = gpu.values(weights.own(), gpu.activations);
        Buffer neighbours = gpu.values(weights.neighbours(), gpu.activations);
        Tensor attention = weights.attention();

        Buffer means = gpu.memory.take(x.rows(), x.columns(), gpu.activations);
        gpu.byCells("neighbour_mean", means, x, chains.contacts(), false);
        Buffer a = gpu.copy(gpu.values(weights.bias()), x.rows(), gpu.activations);
        gpu.addProduct(a, x, false, own, true);
        gpu.addProduct(a, means, false, neighbours, true);
        gpu.byCells("gate", a, a, a, false);
        Norm norm = new Norm(gpu, weights.norm(), a);

        Buffer raw = gpu.memory.floats(x.rows(), 1);
        Buffer scores = gpu.memory.floats(x.rows(), 1);
        gpu.byValues("score", raw, a, norm.map, attention);
        gpu.byValues("smooth", scores, raw, chains.contacts());

        ChainGraphs remains = chains.halved(gpu.memory);
        Buffer chosen = gpu.memory.ints(x.rows());
        Buffer places = gpu.memory.ints(x.rows());
        Buffer kept = gpu.memory.ints(remains.bounds()[remains.count()]);
        gpu.byValues("rank", chosen, scores, chains.starts());
        gpu.byValues("place", places, kept, chosen, chains.starts(), remains.starts());
        gpu.launch("induce", kept.rows(), remains.contacts(), chains.contacts(), kept, places);

        Buffer out = gpu.memory.take(kept.rows(), a.columns(), gpu.activations);
        gpu.byCells("pool", out, a, norm.map, kept, scores);

        Tensor output = gpu.result(out, List.of(input, weights.own(), attention), dOut -> {
            List<Buffer> choice = List.of(places, scores);
            Buffer dRaw = gpu.memory.floats(x.rows(), 1);
            gpu.byValues("score_gradient", raw, a, norm.map, choice, dOut);
            gpu.byValues("smooth", dRaw, raw, chains.contacts());
            Buffer sums = gpu.columnSums("pool_sums", 3, a, norm.map, choice, dRaw, attention, dOut);
            gpu.sumRows(gpu.gradient(attention), sums.slice(2, 1), true);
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
        });
        return new ResidueBlock(output, chains, remains, kept, scores);
    }

    /** Only the final pass looks at these, so they stay on the device until one is asked for. */
    List<Pooling> poolings(Workspace memory) {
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
                    rows = memory.readInts(kept);
                    all = memory.readFloats(scores);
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
        gpu.byCells("chain_mean", out, x, chains.starts());
        return gpu.result(
                out, List.of(x), dOut -> gpu.byCells("chain_mean_gradient", gpu.gradient(x), dOut, chains.starts()));
    }
}
