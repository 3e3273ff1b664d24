package org.pcipg.model.layers;

import java.nio.FloatBuffer;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pcipg.graph.Graph;
import org.pcipg.model.Variant;
import org.pcipg.protein.Chain;
import org.pcipg.protein.Descriptors;
import org.pcipg.tensor.ops.Tensor;

/**
 * Some chains, ready for the residue encoder.
 *
 * @param rows every residue's row in the table, chain after chain
 */
record ResidueGraphs(Tensor table, int[] rows, List<Graph> contacts) {
    /** The residues enter as their embeddings if the variant takes those, and otherwise as the descriptors of their kinds. */
    static ResidueGraphs of(Variant variant, Stream<Chain> chains, Stream<float[]> embeddings, List<Graph> contacts) {
        if (variant.input().embeddingWidth() > 0) {
            Tensor table = stack(embeddings.toList(), variant.input().embeddingWidth());
            return new ResidueGraphs(table, IntStream.range(0, table.rows()).toArray(), contacts);
        }
        Tensor table = Tensor.constant(Descriptors.KINDS, Descriptors.count(variant.leftOut()));
        IntStream kinds = chains.flatMapToInt(chain -> chain.sequence().chars()).map(c -> Descriptors.kind((char) c));
        return new ResidueGraphs(table.set(Descriptors.table(variant.leftOut())), kinds.toArray(), contacts);
    }

    static Tensor stack(List<float[]> rows, int width) {
        FloatBuffer all =
                FloatBuffer.allocate(rows.stream().mapToInt(some -> some.length).sum());
        rows.forEach(all::put);
        return Tensor.constant(all.capacity() / width, width).set(all.array());
    }
}
