package org.pcipg.model;

import org.pcipg.tensor.Backend;
import org.pcipg.tensor.Neighbourhoods;
import org.pcipg.tensor.Tensor;

/** {@link Gin} with an edge's strength as its feature (Hu et al. 2020). */
final class Gine implements NetworkConvolution {
    private final Weights.Linear first;
    private final Weights.Linear edge;

    Gine(Weights weights, String block, int width) {
        first = weights.linear(block + ".gine.nn.0", width, width);
        edge = weights.linear(block + ".gine.lin", 1, width);
    }

    @Override
    public Tensor apply(Backend backend, Tensor x, Neighbourhoods edges, Weights.Linear then) {
        Tensor sum = backend.add(x, 1, backend.sumMessages(x, edge.weight(), edge.bias(), edges));
        return then.apply(backend, backend.relu(first.apply(backend, sum)));
    }
}
