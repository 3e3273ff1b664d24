package org.pcipg.tensor.ops;

import org.pcipg.graph.Graph;

/**
 * The squared error of the rows' cosines, against an edge's strength and a non-edge's 0: half the sum of the two means.
 * For unit rows {@code U}, all pairs' squared cosines sum to {@code ‖UᵀU‖²}, so no matrix of all pairs is formed.
 */
public final class CosineLoss {
    private static final Kernels KERNELS = Kernels.BEST;

    private CosineLoss() {}

    public static Tensor apply(Tape tape, Tensor x, EdgeLoss.Target target) {
        Graph graph = target.graph();
        int size = x.rows();
        int width = x.columns();
        float[] unit = Vectors.unitRows(x.toArray(), width);
        Matrix units = Matrix.of(unit, size, width);
        Matrix gram = Matrix.of(tape.buffer((long) width * width), width, width);
        Gemm.multiply(tape.workers, units.transposed(), units, Matrix.zeros(width), gram);
        float[] pulls = tape.buffer(x.size());
        Gemm.multiply(tape.workers, units, gram, Matrix.zeros(width), Matrix.of(pulls, size, width));

        // Each row of pulls becomes a quarter of the gradient by that row of U, apart from a multiple of the row.
        double[] total = tape.workers.sum(size, 128, 1, (from, to, sum) -> {
            for (int v = from, at = v * width; v < to; v++, at += width) {
                double others = KERNELS.dot(unit, at, pulls, at, width) - KERNELS.dot(unit, at, unit, at, width);
                double loss = target.perNonEdge() * others;
                KERNELS.scale((float) target.perNonEdge(), pulls, at, width);
                for (int arc = graph.start(v); arc < graph.end(v); arc++) {
                    float cosine = KERNELS.dot(unit, at, unit, graph.target(arc) * width, width);
                    float error = cosine - (target.strengths().length == 0 ? 1 : target.strengths()[arc]);
                    loss += target.perEdge() * error * error - target.perNonEdge() * cosine * cosine;
                    float pull = (float) (target.perEdge() * error - target.perNonEdge() * cosine);
                    KERNELS.add(pull, unit, graph.target(arc) * width, pulls, at, width);
                }
                sum[0] += (float) loss;
            }
        });
        Tensor out = tape.result(1, 1, x);
        out.values[0] = (float) total[0];

        tape.record(out, dOut -> {
            float[] dx = tape.gradient(x);
            tape.workers.run(size, v -> {
                int at = v * width;
                float length = KERNELS.dot(unit, at, x.values, at, width);
                KERNELS.add(-KERNELS.dot(unit, at, pulls, at, width), unit, at, pulls, at, width);
                KERNELS.add(length == 0 ? 0 : 4 * dOut[0] / length, pulls, at, dx, at, width);
            });
        });
        return out;
    }
}
