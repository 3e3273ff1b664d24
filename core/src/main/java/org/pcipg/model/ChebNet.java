package org.pcipg.model;

import org.pcipg.tensor.Backend;
import org.pcipg.tensor.GraphBatch;
import org.pcipg.tensor.Propagation;
import org.pcipg.tensor.Tensor;

/**
 * The first three Chebyshev polynomials of the scaled Laplacian (Defferrard et al. 2016). With its largest eigenvalue
 * taken as 2, that is {@code -N} for {@code N = D^-½ A D^-½}, and the polynomials are {@code 1, -N, 2N² - 1}.
 */
final class ChebNet implements ResidueConvolution {
    private final Weights.Linear constant;
    private final Tensor first;
    private final Tensor second;

    ChebNet(Weights weights, String block, int inputs, int width) {
        constant = new Weights.Linear(
                weights.glorot(block + ".chebnet.lins.0.weight", width, inputs),
                weights.zeros(block + ".chebnet.bias", width));
        first = weights.glorot(block + ".chebnet.lins.1.weight", width, inputs);
        second = weights.glorot(block + ".chebnet.lins.2.weight", width, inputs);
    }

    @Override
    public Tensor apply(Backend backend, GraphBatch batch) {
        Tensor x = batch.features();
        Tensor once = backend.propagate(batch, Propagation.NORMALISED);
        Tensor twice = backend.propagate(batch.holding(once), Propagation.NORMALISED);
        Tensor low = backend.add(constant.apply(backend, x), -1, backend.linear(once, first, null));
        return backend.add(low, -1, backend.linear(backend.add(x, -2, twice), second, null));
    }
}
