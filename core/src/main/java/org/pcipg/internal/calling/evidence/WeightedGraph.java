package org.pcipg.internal.calling.evidence;

import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.pcipg.internal.base.graph.Graph;
import org.pcipg.internal.base.parallel.Workers;
import org.pcipg.internal.base.tensor.Ranking;

/** A graph with a weight on each arc, the same in both directions. */
public final class WeightedGraph {
    private static final int GRAIN = 256;

    public final Graph graph;
    public final float[] weights;

    /** Each vertex's weight, which after {@link #withTotalsOf} includes that of dropped edges. */
    public final double[] totals;

    public WeightedGraph(Graph graph, float[] weights) {
        this(graph, weights, new double[graph.size()]);
        for (int v = 0; v < graph.size(); v++) {
            for (int arc = graph.start(v); arc < graph.end(v); arc++) {
                totals[v] += weights[arc];
            }
        }
    }

    private WeightedGraph(Graph graph, float[] weights, double[] totals) {
        this.graph = graph;
        this.weights = weights;
        this.totals = totals;
    }

    /** A value for the arc from {@code u} to {@code v}. */
    public interface ArcFunction {
        double of(int u, int v, int arc);
    }

    /** Computes a symmetric value once for each edge, and returns it by arc. */
    public static float[] onEdges(Graph graph, Workers workers, ArcFunction function) {
        float[] values = new float[graph.arcCount()];
        int[] reverse = graph.reverseArcs();
        workers.ranges(graph.size(), GRAIN, (from, to) -> {
            for (int u = from; u < to; u++) {
                for (int arc = graph.start(u); arc < graph.end(u) && graph.target(arc) < u; arc++) {
                    values[arc] = (float) function.of(u, graph.target(arc), arc);
                    values[reverse[arc]] = values[arc];
                }
            }
        });
        return values;
    }

    /**
     * By arc {@code (u, v)}: the sum over shared partners {@code k} of {@code w(u,k) w(v,k) worth(k)}. Only the end with
     * fewer partners is scanned, so a hub costs no more than its edges.
     */
    float[] shared(Workers workers, IntToDoubleFunction worth) {
        float[] sums = new float[graph.arcCount()];
        int[] reverse = graph.reverseArcs();
        workers.ranges(graph.size(), Workers.pieces(graph.size(), 8 * workers.threads()), (from, to) -> {
            float[] marks = new float[graph.size()];
            for (int u = from; u < to; u++) {
                for (int arc = graph.start(u); arc < graph.end(u); arc++) {
                    marks[graph.target(arc)] = (float) (weights[arc] * worth.applyAsDouble(graph.target(arc)));
                }
                for (int arc = graph.start(u); arc < graph.end(u); arc++) {
                    int v = graph.target(arc);
                    if (graph.degree(v) < graph.degree(u) || (graph.degree(v) == graph.degree(u) && v < u)) {
                        sums[arc] = marked(v, marks);
                        sums[reverse[arc]] = sums[arc];
                    }
                }
                for (int arc = graph.start(u); arc < graph.end(u); arc++) {
                    marks[graph.target(arc)] = 0;
                }
            }
        });
        return sums;
    }

    private float marked(int v, float[] marks) {
        float sum = 0;
        for (int arc = graph.start(v); arc < graph.end(v); arc++) {
            sum += marks[graph.target(arc)] * weights[arc];
        }
        return sum;
    }

    /** By arc: the cosine of the two ends' neighbourhoods, in which a vertex itself weighs 1. */
    float[] cosines(Workers workers) {
        float[] dots = shared(workers, k -> 1);
        double[] squares =
                new WeightedGraph(graph, onEdges(graph, workers, (u, v, arc) -> weights[arc] * weights[arc])).totals;
        return onEdges(
                graph,
                workers,
                (u, v, arc) -> (dots[arc] + 2 * weights[arc]) / Math.sqrt((squares[u] + 1) * (squares[v] + 1)));
    }

    /** Marks the edges that are among the heaviest {@code limit} at both ends, for {@link #keeping}. */
    public boolean[] heaviest(int limit) {
        boolean[] kept = new boolean[graph.arcCount()];
        for (int v = 0; v < graph.size(); v++) {
            if (graph.degree(v) <= limit) {
                Arrays.fill(kept, graph.start(v), graph.end(v), true);
            } else {
                for (int place : Ranking.top(Arrays.copyOfRange(weights, graph.start(v), graph.end(v)), limit)) {
                    kept[graph.start(v) + place] = true;
                }
            }
        }
        int[] reverse = graph.reverseArcs();
        for (int arc = 0; arc < kept.length; arc++) {
            kept[arc] &= kept[reverse[arc]];
        }
        return kept;
    }

    /** Returns this graph with the totals of the one that it was cut from. */
    public WeightedGraph withTotalsOf(WeightedGraph whole) {
        return new WeightedGraph(graph, weights, whole.totals);
    }

    /** Returns the graph among a few ascending vertices, numbered by their place in that array. */
    public WeightedGraph among(int[] vertices) {
        IntStream.Builder ends = IntStream.builder();
        FloatBuffer inside = FloatBuffer.allocate(vertices.length * vertices.length);
        for (int u = 0; u < vertices.length; u++) {
            for (int v = 0; v < vertices.length; v++) {
                int arc = graph.arc(vertices[u], vertices[v]);
                if (arc >= 0) {
                    ends.add(u).add(v);
                    inside.put(weights[arc]);
                }
            }
        }
        return new WeightedGraph(Graph.of(vertices.length, ends.build().toArray()), inside.array());
    }

    public WeightedGraph keeping(boolean[] kept) {
        float[] some = new float[weights.length];
        int count = 0;
        for (int arc = 0; arc < kept.length; arc++) {
            if (kept[arc]) {
                some[count++] = weights[arc];
            }
        }
        return new WeightedGraph(graph.keeping(kept), Arrays.copyOf(some, count));
    }
}
