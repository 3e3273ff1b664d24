package org.pcipg.model.sites;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.pcipg.model.layers.Weights.Linear;
import org.pcipg.model.sites.Shape.View;
import org.pcipg.tensor.ops.Mixing;
import org.pcipg.tensor.ops.Tape;
import org.pcipg.tensor.ops.Tensor;

/**
 * Residual SAGE blocks. In each, a residue sees itself, its contacts, its patch of the surface and the whole surface.
 * With the sites that are known, a wider or deeper network does no better on chains that it has not seen.
 */
final class SiteNetwork {
    private static final int WIDTH = 16;
    private static final int BLOCKS = 2;

    private record Block(Linear local, Tensor whole) {}

    final Layers layers = new Layers(Shape.INPUTS);
    private final Linear input = layers.linear("input", Shape.INPUTS, WIDTH);
    private final List<Block> blocks = IntStream.range(0, BLOCKS)
            .mapToObj(b -> new Block(
                    layers.linear("blocks." + b + ".local", 3 * WIDTH, WIDTH),
                    layers.dense("blocks." + b + ".whole.weight", WIDTH, WIDTH)))
            .toList();
    private final Linear output = layers.linear("output", WIDTH, 1);
    private final boolean withShape;

    SiteNetwork(boolean withShape) {
        this.withShape = withShape;
    }

    View view(ChainTrace trace) {
        return withShape ? Shape.of(trace) : Shape.of(trace).withoutShape();
    }

    /** Returns a logit for each residue. */
    Tensor forward(Tape tape, ChainTrace trace, UnaryOperator<Tensor> dropout) {
        tape.reset();
        View view = view(trace);
        Tensor h = tape.relu(input.apply(tape, tape.batchNorm(view.rows(), layers.standardiser)));
        for (Block block : blocks) {
            Tensor bias = tape.linear(tape.product(view.surface(), h), block.whole, block.local.bias());
            Tensor change = tape.relu(tape.linear(Mixing.beside(tape, h, view.means()), block.local.weight(), bias));
            h = tape.add(h, 1, dropout.apply(change));
        }
        return output.apply(tape, h);
    }
}
