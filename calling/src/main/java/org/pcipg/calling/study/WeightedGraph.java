package org.pcipg.calling.study;

import org.pcipg.graph.Graph;

/** A graph with a weight on each arc, the same in both directions. */
public final class WeightedGraph {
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

    /** Returns the weight between two vertices, which is 0 without an edge. */
    public float between(int u, int v) {
        int arc = graph.arc(u, v);
        return arc < 0 ? 0 : weights[arc];
    }

    /** Returns this graph with the totals of the one that it was cut from. */
    public WeightedGraph withTotalsOf(WeightedGraph whole) {
        return new WeightedGraph(graph, weights, whole.totals);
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
        float[] some = new float[rest.arcCount()];
        for (int arc = 0, count = 0; count < some.length; arc++) {
            some[count] = weights[arc];
            count += kept[arc] ? 1 : 0;
        }
        return new WeightedGraph(rest, some);
    }
}
