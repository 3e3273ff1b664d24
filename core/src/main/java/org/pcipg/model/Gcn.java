package org.pcipg.model;

import org.pcipg.tensor.Backend;
import org.pcipg.tensor.GraphBatch;
import org.pcipg.tensor.Propagation;
import org.pcipg.tensor.Tensor;

/** A graph convolution (Kipf and Welling 2017). */
final class Gcn implements ResidueConvolution {
    private final Weights.Linear linear;

    Gcn(Weights weights, String block, int inputs, int width) {
        linear = new Weights.Linear(
                weights.glorot(block + ".gcn.lin.weight", width, inputs), weights.zeros(block + ".gcn.bias", width));
    }

    @Override
    public Tensor apply(Backend backend, GraphBatch batch) {
        return linear.apply(backend, backend.propagate(batch, Propagation.LOOPED));
    }
}
