package org.pcipg.internal.calling.evidence;

import java.util.Arrays;
import org.pcipg.internal.base.graph.Graph;
import org.pcipg.internal.base.graph.Ints;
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
            double total = 0;
            for (int arc = graph.start(v), end = graph.end(v); arc < end; arc++) {
                total += weights[arc];
            }
            totals[v] = total;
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
                for (int arc = graph.start(u), end = graph.end(u); arc < end && graph.target(arc) < u; arc++) {
                    values[arc] = values[reverse[arc]] = (float) function.of(u, graph.target(arc), arc);
                }
            }
        });
        return values;
    }

    /**
     * What the ends of each arc {@code (u, v)} have in common.
     *
     * @param dots the sum of {@code w(u,k) w(v,k)} over their shared partners {@code k}
     * @param allocations the same with each term divided by the total of {@code k}: resource allocation (Zhou et al. 2009)
     */
    record Shared(float[] dots, float[] allocations) {}

    /** Only the end with fewer partners is scanned, so a hub costs no more than its edges. */
    Shared shared(Workers workers) {
        Shared shared = new Shared(new float[graph.arcCount()], new float[graph.arcCount()]);
        float[] worths = new float[graph.size()];
        for (int v = 0; v < worths.length; v++) {
            worths[v] = (float) Math.min(1e30, 1 / totals[v]);
        }
        int[] reverse = graph.reverseArcs();
        workers.ranges(graph.size(), Workers.pieces(graph.size(), 8 * workers.threads()), (from, to) -> {
            float[] marks = new float[graph.size()];
            for (int u = from; u < to; u++) {
                share(u, marks, worths, reverse, shared);
            }
        });
        return shared;
    }

    private void share(int u, float[] marks, float[] worths, int[] reverse, Shared shared) {
        int start = graph.start(u);
        int end = graph.end(u);
        for (int arc = start; arc < end; arc++) {
            marks[graph.target(arc)] = weights[arc];
        }
        for (int arc = start; arc < end; arc++) {
            int v = graph.target(arc);
            if (graph.degree(v) < end - start || (graph.degree(v) == end - start && v < u)) {
                float dot = 0;
                float allocation = 0;
                for (int next = graph.start(v), last = graph.end(v); next < last; next++) {
                    int k = graph.target(next);
                    if (marks[k] > 0) {
                        float both = marks[k] * weights[next];
                        dot += both;
                        allocation += both * worths[k];
                    }
                }
                if (dot > 0) { // most edges close no triangle, and the arc back lies far away
                    shared.dots[arc] = shared.dots[reverse[arc]] = dot;
                    shared.allocations[arc] = shared.allocations[reverse[arc]] = allocation;
                }
            }
        }
        for (int arc = start; arc < end; arc++) {
            marks[graph.target(arc)] = 0;
        }
    }

    /** By arc: the cosine of the two ends' neighbourhoods, in which a vertex itself weighs 1. They take the place of the dots. */
    float[] cosines(Shared shared, Workers workers) {
        double[] lengths = new double[graph.size()];
        for (int v = 0; v < lengths.length; v++) {
            lengths[v] = Math.sqrt(1 + dot(v, weights));
        }
        float[] cosines = shared.dots;
        workers.ranges(graph.size(), GRAIN, (from, to) -> {
            for (int u = from; u < to; u++) {
                for (int arc = graph.start(u), end = graph.end(u); arc < end; arc++) {
                    cosines[arc] =
                            (float) ((cosines[arc] + 2 * weights[arc]) / (lengths[u] * lengths[graph.target(arc)]));
                }
            }
        });
        return cosines;
    }

    /** The sum over a vertex's arcs of their weights times their values. */
    double dot(int vertex, float[] values) {
        double sum = 0;
        for (int arc = graph.start(vertex), end = graph.end(vertex); arc < end; arc++) {
            sum += weights[arc] * values[arc];
        }
        return sum;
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
            if (!kept[arc]) {
                kept[reverse[arc]] = false;
            }
        }
        return kept;
    }

    /** Returns this graph with the totals of the one that it was cut from. */
    public WeightedGraph withTotalsOf(WeightedGraph whole) {
        return new WeightedGraph(graph, weights, whole.totals);
    }

    /** Returns the graph among a few ascending vertices, numbered by their place in that array. */
    public WeightedGraph among(int[] vertices) {
        Ints ends = new Ints();
        float[] inside = new float[vertices.length * vertices.length];
        for (int u = 0; u < vertices.length; u++) {
            for (int v = 0; v < vertices.length; v++) {
                int arc = graph.arc(vertices[u], vertices[v]);
                if (arc >= 0) {
                    inside[ends.size() / 2] = weights[arc];
                    ends.add(u).add(v);
                }
            }
        }
        return new WeightedGraph(Graph.of(vertices.length, ends.toArray()), inside);
    }

    /** Returns the edges that have at least a weight, with the totals that all of them have here. */
    public WeightedGraph atLeast(float weight) {
        boolean[] kept = new boolean[graph.arcCount()];
        for (int arc = 0; arc < kept.length; arc++) {
            kept[arc] = weights[arc] >= weight;
        }
        return keeping(kept).withTotalsOf(this);
    }

    public WeightedGraph keeping(boolean[] kept) {
        Graph rest = graph.keeping(kept);
        if (rest.arcCount() == graph.arcCount()) {
            return this;
        }
        float[] some = new float[rest.arcCount()];
        for (int arc = 0, count = 0; count < some.length; arc++) {
            some[count] = weights[arc];
            count += kept[arc] ? 1 : 0;
        }
        return new WeightedGraph(rest, some);
    }
}
