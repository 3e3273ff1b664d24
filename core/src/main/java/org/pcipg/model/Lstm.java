package org.pcipg.model;

import org.pcipg.tensor.Backend;
import org.pcipg.tensor.GraphBatch;
import org.pcipg.tensor.Tensor;

/** Reads a chain from its N terminus on. Only the pooling after it sees the contacts. */
final class Lstm implements ResidueConvolution {
    private final Weights.Linear input;
    private final Tensor recurrent;

    Lstm(Weights weights, String block, int inputs, int width) {
        double bound = 1 / Math.sqrt(width);
        input = new Weights.Linear(
                weights.uniform(block + ".lstm.weight_ih_l0", 4 * width, inputs, bound),
                weights.uniform(block + ".lstm.bias_ih_l0", 1, 4 * width, bound));
        recurrent = weights.uniform(block + ".lstm.weight_hh_l0", 4 * width, width, bound);
    }

    @Override
    public Tensor apply(Backend backend, GraphBatch batch) {
        return backend.recur(batch.holding(input.apply(backend, batch.features())), recurrent);
    }
}
