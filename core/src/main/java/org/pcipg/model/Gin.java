package org.pcipg.model;

import org.pcipg.tensor.Backend;
import org.pcipg.tensor.Neighbourhoods;
import org.pcipg.tensor.Propagation;
import org.pcipg.tensor.Tensor;

/** A perceptron on the sum of a protein and its partners (Xu et al. 2019). The block's Linear is its second layer. */
final class Gin implements NetworkConvolution {
    private final Weights.Linear first;

    Gin(Weights weights, String block, int width) {
        first = weights.linear(block + ".gin.nn.0", width, width);
    }

    @Override
    public Tensor apply(Backend backend, Tensor x, Neighbourhoods edges, Weights.Linear then) {
        Tensor sum = backend.add(x, 1, backend.propagate(edges.holding(x), Propagation.SUM));
        return then.apply(backend, backend.relu(first.apply(backend, sum)));
    }
}
