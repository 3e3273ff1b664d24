package org.pcipg.model;

import org.pcipg.tensor.Backend;
import org.pcipg.tensor.Neighbourhoods;
import org.pcipg.tensor.Tensor;

/** The first layer of a network block. */
interface NetworkConvolution {
    /** Applies this layer and then the Linear, through which a bias need go only once, not once for every protein. */
    Tensor apply(Backend backend, Tensor x, Neighbourhoods edges, Weights.Linear then);
}
