package org.pcipg.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.pcipg.protein.Descriptors;
import org.pcipg.tensor.BatchNorm;
import org.pcipg.tensor.GraphBatch;
import org.pcipg.tensor.PooledSage;
import org.pcipg.tensor.Pooling;
import org.pcipg.tensor.Tape;
import org.pcipg.tensor.Tensor;

/** Turns each contact graph into one vector: three SAGE and pooling blocks, then a mean (§4.4–4.5). */
final class ResidueEncoder {
    private record Block(
            Weights.Linear neighbours, Tensor own, Weights.Linear linear, BatchNorm norm, Tensor attention) {
        /** SAGE and the Linear after it have nothing between them, so their weights multiply into one layer's. */
        PooledSage.Weights folded(Tape tape, boolean frozen) {
            return new PooledSage.Weights(
                    tape.product(linear.weight(), own),
                    tape.product(linear.weight(), neighbours.weight()),
                    linear.apply(tape, neighbours.bias()),
                    norm.frozen(frozen),
                    attention);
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

    private final Tensor descriptors =
            Tensor.constant(Descriptors.KINDS, Descriptors.COUNT).set(Descriptors.table());
    private final List<Block> blocks = new ArrayList<>();

    ResidueEncoder(Weights weights, int width) {
        for (int i = 0; i < Architecture.DEPTH; i++) {
            String name = "residue." + i;
            int inputs = i == 0 ? Descriptors.COUNT : width;
            blocks.add(new Block(
                    weights.linear(name + ".sage.lin_l", inputs, width),
                    weights.dense(name + ".sage.lin_r.weight", inputs, width),
                    weights.linear(name + ".linear", width, width),
                    weights.norm(name + ".norm", width),
                    weights.glorot(name + ".attention.lin.weight", 1, width)));
        }
    }

    Encoding encode(Tape tape, ResidueGraphs chains, boolean frozen) {
        GraphBatch batch = new GraphBatch(tape.lookUp(descriptors, chains.kinds()), chains.contacts());
        List<List<Pooling>> poolings = new ArrayList<>();
        for (Block block : blocks) {
            PooledSage.Result result = tape.pooledSage(batch, block.folded(tape, frozen));
            batch = result.batch();
            poolings.add(result.poolings());
        }
        return new Encoding(tape.mean(batch), poolings);
    }
}
