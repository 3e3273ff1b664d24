package org.pcipg.model;

import org.pcipg.tensor.Backend;
import org.pcipg.tensor.Neighbourhoods;
import org.pcipg.tensor.Tensor;

/** Graph attention, with the heads averaged (Veličković et al. 2018). */
final class Gat implements NetworkConvolution {
    private final Tensor project;
    private final Tensor source;
    private final Tensor target;
    private final Tensor bias;

    Gat(Weights weights, String block, int width, int heads) {
        project = weights.glorot(block + ".gat.lin.weight", heads * width, width);
        source = weights.glorot(block + ".gat.att_src", heads, width);
        target = weights.glorot(block + ".gat.att_dst", heads, width);
        bias = weights.zeros(block + ".gat.bias", width);
    }

    @Override
    public Tensor apply(Backend backend, Tensor x, Neighbourhoods edges, Weights.Linear then) {
        return then.apply(backend, backend.attend(backend.linear(x, project, null), source, target, edges), bias);
    }
}
