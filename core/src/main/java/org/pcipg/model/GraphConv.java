package org.pcipg.model;

import org.pcipg.tensor.Backend;
import org.pcipg.tensor.GraphBatch;
import org.pcipg.tensor.Propagation;
import org.pcipg.tensor.Tensor;

/** A vertex's own row, and the sum of its neighbours' (Morris et al. 2019). */
final class GraphConv implements ResidueConvolution {
    private final Weights.Linear neighbours;
    private final Tensor own;

    GraphConv(Weights weights, String block, int inputs, int width) {
        neighbours = weights.linear(block + ".graphconv.lin_rel", inputs, width);
        own = weights.dense(block + ".graphconv.lin_root.weight", inputs, width);
    }

    @Override
    public Tensor apply(Backend backend, GraphBatch batch) {
        Tensor heard = neighbours.apply(backend, backend.propagate(batch, Propagation.SUM));
        return backend.add(heard, 1, backend.linear(batch.features(), own, null));
    }
}
