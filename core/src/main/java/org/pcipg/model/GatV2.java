package org.pcipg.model;

import org.pcipg.tensor.Backend;
import org.pcipg.tensor.Neighbourhoods;
import org.pcipg.tensor.Tensor;

/** Attention in which each receiver may rank its neighbours differently (Brody et al. 2022). */
final class GatV2 implements NetworkConvolution {
    private final Weights.Linear sender;
    private final Weights.Linear receiver;
    private final Tensor attention;
    private final Tensor bias;

    GatV2(Weights weights, String block, int width, int heads) {
        sender = weights.linear(block + ".gatv2.lin_l", width, heads * width);
        receiver = weights.linear(block + ".gatv2.lin_r", width, heads * width);
        attention = weights.glorot(block + ".gatv2.att", heads, width);
        bias = weights.zeros(block + ".gatv2.bias", width);
    }

    @Override
    public Tensor apply(Backend backend, Tensor x, Neighbourhoods edges, Weights.Linear then) {
        return then.apply(
                backend,
                backend.attendDynamically(sender.apply(backend, x), receiver.apply(backend, x), attention, edges),
                bias);
    }
}
