package org.pcipg.model.layers;

import java.nio.FloatBuffer;
import java.util.List;
import java.util.stream.IntStream;
import org.pcipg.graph.Graph;
import org.pcipg.protein.Chain;
import org.pcipg.protein.Descriptors;
import org.pcipg.tensor.ops.Tensor;

/**
 * Some chains, ready for the residue encoder.
 *
 * @param rows every residue's row in the table, chain after chain
 */
record ResidueGraphs(Tensor table, int[] rows, List<Graph> contacts) {
    static ResidueGraphs described(List<Chain> chains, List<Graph> contacts, Descriptors.Group leftOut) {
        int[] kinds = new int[chains.stream().mapToInt(Chain::length).sum()];
        int at = 0;
        for (Chain chain : chains) {
            for (int i = 0; i < chain.length(); i++) {
                kinds[at++] = Descriptors.kind(chain.sequence().charAt(i));
            }
        }
        Tensor table = Tensor.constant(Descriptors.KINDS, Descriptors.count(leftOut));
        return new ResidueGraphs(table.set(Descriptors.table(leftOut)), kinds, contacts);
    }

    static ResidueGraphs embedded(List<float[]> embeddings, List<Graph> contacts, int width) {
        Tensor table = stack(embeddings, width);
        return new ResidueGraphs(table, IntStream.range(0, table.rows()).toArray(), contacts);
    }

    static Tensor stack(List<float[]> rows, int width) {
        FloatBuffer all =
                FloatBuffer.allocate(rows.stream().mapToInt(some -> some.length).sum());
        rows.forEach(all::put);
        return Tensor.constant(all.capacity() / width, width).set(all.array());
    }
}
