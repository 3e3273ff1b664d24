package org.pcipg.tensor.ops;

import org.pcipg.graph.Graph;

/**
 * The better half of one graph's vertices, by self-attention (Lee et al. 2019).
 *
 * @param kept the surviving vertices, ascending
 * @param scores their scores, in the same order
 */
public record Pooling(int[] kept, float[] scores) {
    /** Smooths the raw scores over the graph and keeps the top {@code ⌈n/2⌉}. A tie goes to the earlier vertex. */
    static Pooling of(Graph graph, float[] raw) {
        float[] smoothed = smooth(graph, raw);
        int[] kept = Ranking.top(smoothed, half(graph.size()));
        float[] scores = new float[kept.length];
        for (int k = 0; k < kept.length; k++) {
            scores[k] = smoothed[kept[k]];
        }
        return new Pooling(kept, scores);
    }

    static int half(int size) {
        return (size + 1) / 2;
    }

    /** Multiplies by {@code D^-½ (A + I) D^-½}, which is symmetric and so is its own backward pass. */
    static float[] smooth(Graph graph, float[] values) {
        float[] norms = new float[values.length];
        float[] scaled = new float[values.length];
        for (int v = 0; v < values.length; v++) {
            norms[v] = 1 / (float) Math.sqrt(graph.degree(v) + 1);
            scaled[v] = values[v] * norms[v];
        }
        for (int v = 0; v < values.length; v++) {
            float sum = scaled[v];
            for (int arc = graph.start(v); arc < graph.end(v); arc++) {
                sum += scaled[graph.target(arc)];
            }
            norms[v] *= sum;
        }
        return norms;
    }

    float gate(int k) {
        return Vectors.tanh(scores[k]);
    }
}
