package org.pcipg.model.layers;

import java.util.ArrayList;
import java.util.List;
import org.pcipg.model.Architecture;
import org.pcipg.model.Variant;
import org.pcipg.tensor.ops.Backend;
import org.pcipg.tensor.ops.BatchNorm;
import org.pcipg.tensor.ops.Neighbourhoods;
import org.pcipg.tensor.ops.Tensor;

/** Passes the proteins' vectors along the network's edges, in three blocks (§4.6). */
final class NetworkEncoder {
    private record Block(NetworkConvolution layer, Weights.Linear linear, BatchNorm norm) {}

    private final Weights.Linear widen;
    private final BatchNorm norm;
    private final List<Block> blocks = new ArrayList<>();

    NetworkEncoder(Weights weights, Architecture architecture) {
        int width = architecture.networkWidth();
        widen = weights.linear("widen.0", architecture.proteinWidth(), width);
        norm = weights.norm("widen.1", width);
        Variant.NetworkLayer kind = architecture.variant().networkLayer();
        for (int i = 0; i < Architecture.DEPTH && kind != Variant.NetworkLayer.NONE; i++) {
            String name = "network." + i;
            NetworkConvolution layer =
                    switch (kind) {
                        case GATV2 -> NetworkConvolution.gatV2(weights, name, width, architecture.heads());
                        case GIN, GINE ->
                            NetworkConvolution.gin(weights, name, width, kind == Variant.NetworkLayer.GINE);
                        default -> NetworkConvolution.gat(weights, name, width, architecture.heads());
                    };
            Weights.Linear linear = weights.linear(name + ".linear", width, width);
            blocks.add(new Block(layer, linear, weights.norm(name + ".norm", width)));
        }
    }

    Tensor encode(Backend backend, Tensor features, Neighbourhoods edges) {
        Tensor x = backend.batchNorm(widen.apply(backend, features), norm);
        for (Block block : blocks) {
            x = backend.batchNorm(backend.relu(block.layer.apply(backend, x, edges, block.linear)), block.norm);
        }
        return x;
    }
}
