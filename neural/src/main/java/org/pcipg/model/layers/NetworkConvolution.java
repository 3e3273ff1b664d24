package org.pcipg.model.layers;

import java.util.List;
import org.pcipg.tensor.ops.Backend;
import org.pcipg.tensor.ops.DynamicAttention;
import org.pcipg.tensor.ops.EdgeMessages;
import org.pcipg.tensor.ops.GraphBatch;
import org.pcipg.tensor.ops.Neighbourhoods;
import org.pcipg.tensor.ops.Propagation;
import org.pcipg.tensor.ops.Tape;
import org.pcipg.tensor.ops.Tensor;

/** The first layer of a network block. */
interface NetworkConvolution {
    /** Applies this layer and then the Linear, through which a bias need go only once, not once for every protein. */
    Tensor apply(Backend backend, Tensor x, Neighbourhoods edges, Weights.Linear then);

    /** Graph attention, with the heads averaged (Veličković et al. 2018). */
    static NetworkConvolution gat(Weights weights, String block, int width, int heads) {
        Tensor project = weights.glorot(block + ".gat.lin.weight", heads * width, width);
        Tensor source = weights.glorot(block + ".gat.att_src", heads, width);
        Tensor target = weights.glorot(block + ".gat.att_dst", heads, width);
        Tensor bias = weights.zeros(block + ".gat.bias", width);
        return (backend, x, edges, then) ->
                then.apply(backend, backend.attend(backend.linear(x, project, null), source, target, edges), bias);
    }

    /** Attention in which each receiver may rank its neighbours differently (Brody et al. 2022). */
    static NetworkConvolution gatV2(Weights weights, String block, int width, int heads) {
        Weights.Linear sender = weights.linear(block + ".gatv2.lin_l", width, heads * width);
        Weights.Linear receiver = weights.linear(block + ".gatv2.lin_r", width, heads * width);
        Tensor attention = weights.glorot(block + ".gatv2.att", heads, width);
        Tensor bias = weights.zeros(block + ".gatv2.bias", width);
        return (backend, x, edges, then) -> {
            Tape tape = Tape.of(backend);
            Tensor heard = new DynamicAttention(tape, sender.apply(tape, x), receiver.apply(tape, x), attention, edges)
                    .forward();
            return then.apply(tape, heard, bias);
        };
    }

    /**
     * A perceptron on the sum of a protein and its partners (Xu et al. 2019). The block's Linear is its second layer. GINE
     * takes an edge's strength as its feature (Hu et al. 2020).
     */
    static NetworkConvolution gin(Weights weights, String block, int width, boolean gine) {
        Weights.Linear first = weights.linear(block + (gine ? ".gine.nn.0" : ".gin.nn.0"), width, width);
        Weights.Linear edge = gine ? weights.linear(block + ".gine.lin", 1, width) : null;
        return (backend, x, edges, then) -> {
            Tape tape = Tape.of(backend);
            Tensor heard = edge == null
                    ? Propagation.SUM.apply(tape, new GraphBatch(x, List.of(edges.measured())))
                    : EdgeMessages.apply(tape, x, edge.weight(), edge.bias(), edges);
            return then.apply(tape, tape.relu(first.apply(tape, tape.add(x, 1, heard))));
        };
    }
}
