package org.pcipg.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.pcipg.protein.Descriptors;
import org.pcipg.tensor.Backend;
import org.pcipg.tensor.BatchNorm;
import org.pcipg.tensor.GraphBatch;
import org.pcipg.tensor.PooledSage;
import org.pcipg.tensor.Pooling;
import org.pcipg.tensor.Tensor;

/** Turns each contact graph into one vector: three blocks that each end in a pooling, then a mean (§4.4–4.5). */
final class ResidueEncoder {
    private interface Block {
        PooledSage.Result apply(Backend backend, GraphBatch batch, boolean frozen);
    }

    /** SAGE and the Linear after it have nothing between them, so their weights multiply into one layer's. */
    private record Sage(Weights.Linear neighbours, Tensor own, Rest rest) implements Block {
        @Override
        public PooledSage.Result apply(Backend backend, GraphBatch batch, boolean frozen) {
            return backend.pooledSage(
                    batch,
                    new PooledSage.Weights(
                            backend.product(rest.linear.weight(), own),
                            backend.product(rest.linear.weight(), neighbours.weight()),
                            rest.linear.apply(backend, neighbours.bias()),
                            rest.norm.frozen(frozen),
                            rest.attention));
        }
    }

    /** What follows a block's first layer. */
    private record Rest(Weights.Linear linear, BatchNorm norm, Tensor attention) {
        Rest(Weights weights, String name, int width) {
            this(
                    weights.linear(name + ".linear", width, width),
                    weights.norm(name + ".norm", width),
                    weights.glorot(name + ".attention.lin.weight", 1, width));
        }

        Block after(ResidueConvolution layer) {
            return (backend, batch, frozen) -> {
                Tensor h = backend.batchNorm(
                        backend.relu(linear.apply(backend, layer.apply(backend, batch))), norm.frozen(frozen));
                return backend.pool(batch.holding(h), backend.linear(h, attention, null));
            };
        }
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

    private static Block block(Variant.ResidueLayer layer, Weights weights, String name, int inputs, int width) {
        return switch (layer) {
            case GCN -> new Rest(weights, name, width).after(new Gcn(weights, name, inputs, width));
            case GRAPHCONV -> new Rest(weights, name, width).after(new GraphConv(weights, name, inputs, width));
            case CHEBNET -> new Rest(weights, name, width).after(new ChebNet(weights, name, inputs, width));
            case LSTM -> new Rest(weights, name, width).after(new Lstm(weights, name, inputs, width));
            default ->
                new Sage(
                        weights.linear(name + ".sage.lin_l", inputs, width),
                        weights.dense(name + ".sage.lin_r.weight", inputs, width),
                        new Rest(weights, name, width));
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
