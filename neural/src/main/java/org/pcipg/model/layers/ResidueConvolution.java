package org.pcipg.model.layers;

import org.pcipg.tensor.ops.GraphBatch;
import org.pcipg.tensor.ops.Lstm;
import org.pcipg.tensor.ops.Propagation;
import org.pcipg.tensor.ops.Tape;
import org.pcipg.tensor.ops.Tensor;

/** The first layer of a residue block, other than SAGE. */
interface ResidueConvolution {
    Tensor apply(Tape tape, GraphBatch batch);

    /** A graph convolution (Kipf and Welling 2017). */
    static ResidueConvolution gcn(Weights weights, String block, int inputs, int width) {
        Tensor weight = weights.glorot(block + ".gcn.lin.weight", width, inputs);
        Tensor bias = weights.zeros(block + ".gcn.bias", width);
        return (tape, batch) -> tape.linear(Propagation.LOOPED.apply(tape, batch), weight, bias);
    }

    /** A vertex's own row, and the sum of its neighbours' (Morris et al. 2019). */
    static ResidueConvolution graphConv(Weights weights, String block, int inputs, int width) {
        Weights.Linear neighbours = weights.linear(block + ".graphconv.lin_rel", inputs, width);
        Tensor own = weights.dense(block + ".graphconv.lin_root.weight", inputs, width);
        return (tape, batch) -> {
            Tensor heard = neighbours.apply(tape, Propagation.SUM.apply(tape, batch));
            return tape.add(heard, 1, tape.linear(batch.features(), own, null));
        };
    }

    /**
     * The first three Chebyshev polynomials of the scaled Laplacian (Defferrard et al. 2016). With its largest eigenvalue
     * taken as 2, that is {@code -N} for {@code N = D^-½ A D^-½}, and the polynomials are {@code 1, -N, 2N² - 1}.
     */
    static ResidueConvolution chebNet(Weights weights, String block, int inputs, int width) {
        Tensor constant = weights.glorot(block + ".chebnet.lins.0.weight", width, inputs);
        Tensor bias = weights.zeros(block + ".chebnet.bias", width);
        Tensor first = weights.glorot(block + ".chebnet.lins.1.weight", width, inputs);
        Tensor second = weights.glorot(block + ".chebnet.lins.2.weight", width, inputs);
        return (tape, batch) -> {
            Tensor x = batch.features();
            Tensor once = Propagation.NORMALISED.apply(tape, batch);
            Tensor twice = Propagation.NORMALISED.apply(tape, batch.holding(once));
            Tensor low = tape.add(tape.linear(x, constant, bias), -1, tape.linear(once, first, null));
            return tape.add(low, -1, tape.linear(tape.add(x, -2, twice), second, null));
        };
    }

    /** Reads a chain from its N terminus on. Only the pooling after it sees the contacts. */
    static ResidueConvolution lstm(Weights weights, String block, int inputs, int width) {
        double bound = 1 / Math.sqrt(width);
        Tensor input = weights.uniform(block + ".lstm.weight_ih_l0", 4 * width, inputs, bound);
        Tensor bias = weights.uniform(block + ".lstm.bias_ih_l0", 1, 4 * width, bound);
        Tensor recurrent = weights.uniform(block + ".lstm.weight_hh_l0", 4 * width, width, bound);
        return (tape, batch) -> Lstm.apply(tape, batch.holding(tape.linear(batch.features(), input, bias)), recurrent);
    }
}
