package org.pcipg.cuda;

import java.util.List;
import org.pcipg.tensor.ops.Neighbourhoods;
import org.pcipg.tensor.ops.Tensor;

/** Graph attention, by the kernels of {@code network.cu}. */
final class GraphAttention {
    private GraphAttention() {}

    static Tensor apply(Recorder gpu, Tensor input, Tensor source, Tensor target, Neighbourhoods neighbourhoods) {
        int heads = source.rows();
        int width = source.columns();
        Edges edges = Edges.of(gpu.memory, neighbourhoods.looped());
        Buffer x = gpu.values(input).inRowsOf(width);
        Buffer scores = gpu.memory.floats(x.rows(), 2);
        Buffer shares = gpu.memory.floats(edges.arcs(), heads);
        Buffer out = gpu.memory.take(input.rows(), width, gpu.activations);
        gpu.launch("head_scores", x.rows(), scores, x, source, target);
        gpu.launch("share", x.rows(), shares, scores, edges.struct());
        gpu.byCells("blend", out, x, shares, edges.struct(), false, false);

        return gpu.result(out, List.of(input, source, target), dOut -> {
            Buffer dArcs = gpu.memory.floats(edges.arcs(), heads);
            Buffer dScores = gpu.memory.floats(x.rows(), 2);
            Buffer dx = gpu.gradient(input).inRowsOf(width);
            gpu.byValues("arc_dots", dArcs, dOut, x, edges.struct(), 1f);
            gpu.launch("share_gradient", x.rows(), dArcs, shares, scores, edges.struct());
            gpu.launch("head_scores_gradient", x.rows(), dScores, dArcs, edges.struct());
            gpu.byCells("blend", dx, dOut, shares, edges.struct(), true, true);
            Buffer sums = gpu.memory.floats(Recorder.parts(input.rows()) * heads, width);
            for (int which = 0; which < 2; which++) {
                Tensor vector = which == 0 ? source : target;
                gpu.byCells("head_gradient", sums, dx, x, vector, dScores, which);
                gpu.sumRows(gpu.gradient(vector).inRowsOf(heads * width), sums.inRowsOf(heads * width), true);
            }
        });
    }
}
