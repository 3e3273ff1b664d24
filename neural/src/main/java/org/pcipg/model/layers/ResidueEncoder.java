package org.pcipg.model.layers;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.pcipg.model.Architecture;
import org.pcipg.model.KeyResidues;
import org.pcipg.model.Variant;
import org.pcipg.protein.Descriptors;
import org.pcipg.tensor.ops.Backend;
import org.pcipg.tensor.ops.BatchNorm;
import org.pcipg.tensor.ops.GraphBatch;
import org.pcipg.tensor.ops.PooledSage;
import org.pcipg.tensor.ops.Pooling;
import org.pcipg.tensor.ops.Tape;
import org.pcipg.tensor.ops.Tensor;

/** Turns each contact graph into one vector: three blocks that each end in a pooling, then a mean (§4.4–4.5). */
final class ResidueEncoder {
    private interface Block {
        PooledSage.Result apply(Backend backend, GraphBatch batch, boolean frozen);
    }

    /** A row for each chain, and by block what each chain's pooling kept. */
    record Encoding(Tensor vectors, List<List<Pooling>> poolings) {
        KeyResidues keyResidues(int chain) {
            Pooling last = poolings.get(poolings.size() - 1).get(chain);
            int[] residues = last.kept().clone();
            for (int block = poolings.size() - 2; block >= 0; block--) {
                int[] kept = poolings.get(block).get(chain).kept();
                Arrays.setAll(residues, i -> kept[residues[i]]);
            }
            return new KeyResidues(residues, last.scores());
        }
    }

    private final List<Block> blocks = new ArrayList<>();

    ResidueEncoder(Weights weights, Architecture architecture) {
        Variant variant = architecture.variant();
        int width = architecture.residueWidth();
        int given = variant.input().embeddingWidth();
        int first = given == 0 ? Descriptors.count(variant.leftOut()) : given;
        for (int i = 0; i < Architecture.DEPTH && variant.encodesResidues(); i++) {
            blocks.add(block(variant.residueLayer(), weights, "residue." + i, i == 0 ? first : width, width));
        }
    }

    private static Block block(Variant.ResidueLayer kind, Weights weights, String name, int inputs, int width) {
        if (kind == Variant.ResidueLayer.SAGE) {
            return sage(weights, name, inputs, width);
        }
        Weights.Linear linear = weights.linear(name + ".linear", width, width);
        BatchNorm norm = weights.norm(name + ".norm", width);
        Tensor attention = weights.glorot(name + ".attention.lin.weight", 1, width);
        ResidueConvolution layer =
                switch (kind) {
                    case GCN -> ResidueConvolution.gcn(weights, name, inputs, width);
                    case GRAPHCONV -> ResidueConvolution.graphConv(weights, name, inputs, width);
                    case CHEBNET -> ResidueConvolution.chebNet(weights, name, inputs, width);
                    default -> ResidueConvolution.lstm(weights, name, inputs, width);
                };
        // The Linear after another layer is a SAGE that gives the neighbours no weight.
        return (backend, batch, frozen) -> backend.pooledSage(
                batch.holding(layer.apply(Tape.of(backend), batch)),
                new PooledSage.Weights(
                        linear.weight(), Tensor.constant(width, width), linear.bias(), norm.frozen(frozen), attention));
    }

    /** SAGE and the Linear after it have nothing between them, so their weights multiply into one layer's. */
    private static Block sage(Weights weights, String name, int inputs, int width) {
        Weights.Linear neighbours = weights.linear(name + ".sage.lin_l", inputs, width);
        Tensor own = weights.dense(name + ".sage.lin_r.weight", inputs, width);
        Weights.Linear linear = weights.linear(name + ".linear", width, width);
        BatchNorm norm = weights.norm(name + ".norm", width);
        Tensor attention = weights.glorot(name + ".attention.lin.weight", 1, width);
        return (backend, batch, frozen) -> {
            Tensor first = backend.product(linear.weight(), own);
            Tensor second = backend.product(linear.weight(), neighbours.weight());
            Tensor bias = linear.apply(backend, neighbours.bias());
            return backend.pooledSage(
                    batch, new PooledSage.Weights(first, second, bias, norm.frozen(frozen), attention));
        };
    }

    Encoding encode(Backend backend, ResidueGraphs chains, boolean frozen) {
        GraphBatch batch = new GraphBatch(backend.lookUp(chains.table(), chains.rows()), chains.contacts());
        List<List<Pooling>> poolings = new ArrayList<>();
        for (Block block : blocks) {
            PooledSage.Result result = block.apply(backend, batch, frozen);
            batch = result.batch();
            poolings.add(result.poolings());
        }
        return new Encoding(backend.mean(batch), poolings);
    }
}
