package org.pcipg.model;

import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.pcipg.graph.Graph;
import org.pcipg.io.InputException;
import org.pcipg.network.Network;
import org.pcipg.parallel.Workers;
import org.pcipg.tensor.ops.Tape;
import org.pcipg.tensor.ops.Tensor;
import org.pcipg.tensor.ops.Vectors;

/**
 * Embedding-guided edge completion (§4.7): unobserved pairs are added if their cosine passes a quantile of the observed
 * edges' cosines. Rows go by in slabs and only the best pairs so far are kept, so memory does not grow with all pairs.
 *
 * @param cap the most edges to add, as a multiple of the measured ones
 */
public record Completion(double quantile, double cap) {
    public static final Completion DEFAULT = new Completion(0.5, 0.25);

    private static final int SLAB_FLOATS = 1 << 22;
    private static final double HIGHEST_CAP = 10;

    /** A pair that was not measured, with {@code first < second}. */
    public record Edge(int first, int second, float cosine) {}

    public static final Comparator<Edge> WORST_FIRST = Comparator.comparingDouble(Edge::cosine)
            .thenComparingInt(edge -> -edge.first)
            .thenComparingInt(edge -> -edge.second);

    public Completion {
        if (!(quantile >= 0 && quantile <= 1)) {
            throw new InputException("the quantile must be from 0 to 1, not " + quantile);
        }
        if (!(cap > 0 && cap <= HIGHEST_CAP)) {
            throw new InputException(
                    "the cap on added edges must be above 0 and at most " + HIGHEST_CAP + ", not " + cap);
        }
    }

    /** Returns the edges to add, best first. */
    public List<Edge> edges(Network network, Fit fit, Workers workers) {
        Graph graph = network.graph();
        int size = graph.size();
        int most = (int) Math.ceil(cap * graph.arcCount() / 2);
        Tensor directions = Tensor.constant(size, fit.width()).set(Vectors.unitRows(fit.embeddings(), fit.width()));
        PriorityQueue<Edge> best = new PriorityQueue<>(WORST_FIRST);
        double threshold = thresholds(network, fit).applyAsDouble(quantile);
        Tape tape = new Tape(workers);
        int slab = Math.max(1, SLAB_FLOATS / size);
        for (int from = 0; from < size; from += slab) {
            int[] rows = IntStream.range(from, Math.min(size, from + slab)).toArray();
            float[] cosines =
                    tape.linear(tape.lookUp(directions, rows), directions, null).toArray();
            for (int u : rows) {
                for (int v = u + 1; v < size; v++) {
                    float cosine = cosines[(u - from) * size + v];
                    if (cosine > threshold && graph.arc(u, v) < 0) {
                        best.add(new Edge(u, v, cosine));
                        threshold = best.size() > most ? best.remove().cosine : threshold;
                    }
                }
            }
            tape.reset();
        }
        return best.stream().sorted(WORST_FIRST.reversed()).toList();
    }

    /** Returns the map from a quantile to the cosine at it, among the measured edges. */
    public static DoubleUnaryOperator thresholds(Network network, Fit fit) {
        DoubleStream.Builder cosines = DoubleStream.builder();
        network.forEachEdge((u, v, arc) -> cosines.add(fit.cosine(u, v)));
        double[] observed = cosines.build().sorted().toArray();
        return quantile -> observed[(int) Math.round(quantile * (observed.length - 1))];
    }

    /** Returns the network to train on again. An added edge is as strong as the weakest measured one. */
    public static Network apply(Network measured, List<Edge> added) {
        double weakest = IntStream.range(0, measured.graph().arcCount())
                .mapToDouble(measured::strength)
                .min()
                .orElse(1);
        Network.Builder builder = Network.builder();
        measured.forEachEdge((u, v, arc) ->
                builder.add(measured.names().get(u), measured.names().get(v), measured.strength(arc)));
        added.forEach(edge ->
                builder.add(measured.names().get(edge.first), measured.names().get(edge.second), weakest));
        return builder.build();
    }
}
