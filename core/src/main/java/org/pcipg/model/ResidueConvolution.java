package org.pcipg.model;

import org.pcipg.tensor.GraphBatch;
import org.pcipg.tensor.Tape;
import org.pcipg.tensor.Tensor;

/** The first layer of a residue block, other than SAGE. */
interface ResidueConvolution {
    Tensor apply(Tape tape, GraphBatch batch);
}
