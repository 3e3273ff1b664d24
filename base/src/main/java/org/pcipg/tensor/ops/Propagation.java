package org.pcipg.tensor.ops;

import org.pcipg.graph.Graph;

/** Multiplies the rows by a matrix made of a graph's adjacency. Each is symmetric, and so is its own backward pass. */
public enum Propagation {
    /** {@code A}. */
    SUM,
    /** {@code D^-½ A D^-½}. */
    NORMALISED,
    /** The same, of the graph with a loop at every vertex. */
    LOOPED;

    public Tensor apply(Tape tape, GraphBatch batch) {
        Tensor x = batch.features();
        Tensor out = tape.zeroResult(x.rows(), x.columns(), x);
        add(tape, batch, x.values, out.values);
        tape.record(out, dOut -> add(tape, batch, dOut, tape.gradient(x)));
        return out;
    }

    private void add(Tape tape, GraphBatch batch, float[] x, float[] y) {
        int width = batch.features().columns();
        tape.workers.run(batch.size(), g -> {
            Graph graph = this == LOOPED ? batch.graph(g).withLoops() : batch.graph(g);
            Blend blend = new Blend();
            float[] row = new float[width];
            for (int v = 0; v < graph.size(); v++) {
                for (int arc = graph.start(v); arc < graph.end(v); arc++) {
                    int u = graph.target(arc);
                    double weight = this == SUM ? 1 : 1 / Math.sqrt((double) graph.degree(u) * graph.degree(v));
                    blend.add((float) weight, (batch.start(g) + u) * width);
                }
                blend.write(x, row, 0, width);
                Kernels.BEST.add(1, row, 0, y, (batch.start(g) + v) * width, width);
            }
        });
    }
}
