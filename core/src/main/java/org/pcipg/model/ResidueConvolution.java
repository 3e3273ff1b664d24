package org.pcipg.model;

import org.pcipg.tensor.Backend;
import org.pcipg.tensor.GraphBatch;
import org.pcipg.tensor.Tensor;

/** The first layer of a residue block, other than SAGE. */
interface ResidueConvolution {
    Tensor apply(Backend backend, GraphBatch batch);
}
