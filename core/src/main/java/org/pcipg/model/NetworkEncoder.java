package org.pcipg.model;

import java.util.ArrayList;
import java.util.List;
import org.pcipg.tensor.BatchNorm;
import org.pcipg.tensor.Neighbourhoods;
import org.pcipg.tensor.Tape;
import org.pcipg.tensor.Tensor;

/** Passes the proteins' vectors along the network's edges: three graph attention blocks (§4.6). */
final class NetworkEncoder {
    private record Block(
            Tensor project, Tensor source, Tensor target, Tensor bias, Weights.Linear linear, BatchNorm norm) {
        Tensor apply(Tape tape, Tensor x, Neighbourhoods edges) {
            Tensor attended = tape.attend(tape.linear(x, project, null), source, target, edges);
            // The attention's bias goes through the Linear once, not once for every protein.
            Tensor mixed = tape.linear(attended, linear.weight(), linear.apply(tape, bias));
            return tape.batchNorm(tape.relu(mixed), norm);
        }
    }

    private final Weights.Linear widen;
    private final BatchNorm norm;
    private final List<Block> blocks = new ArrayList<>();

    NetworkEncoder(Weights weights, Architecture architecture) {
        int width = architecture.networkWidth();
        widen = weights.linear("widen.0", architecture.residueWidth(), width);
        norm = weights.norm("widen.1", width);
        for (int i = 0; i < Architecture.DEPTH; i++) {
            String name = "network." + i;
            blocks.add(new Block(
                    weights.glorot(name + ".gat.lin.weight", architecture.heads() * width, width),
                    weights.glorot(name + ".gat.att_src", architecture.heads(), width),
                    weights.glorot(name + ".gat.att_dst", architecture.heads(), width),
                    weights.zeros(name + ".gat.bias", width),
                    weights.linear(name + ".linear", width, width),
                    weights.norm(name + ".norm", width)));
        }
    }

    Tensor encode(Tape tape, Tensor features, Neighbourhoods edges) {
        Tensor x = tape.batchNorm(widen.apply(tape, features), norm);
        for (Block block : blocks) {
            x = block.apply(tape, x, edges);
        }
        return x;
    }
}
