package org.pcipg.internal.calling.search;

import java.util.Arrays;
import org.pcipg.internal.base.graph.Graph;
import org.pcipg.internal.base.parallel.Cancellation;
import org.pcipg.internal.calling.evidence.WeightedGraph;

/**
 * A non-negative membership matrix {@code P} under the paper's Bernoulli–Exponential likelihood (§4.9). A pair is seen
 * with chance {@code 1 - exp(-λ)}, where {@code λ = Σₖ Pᵢₖ Pⱼₖ + θᵢ θⱼ} and {@code θ} is a protein's stickiness. An edge
 * that one complex explains then counts neither for nor against another, which is what lets a subunit be shared.
 *
 * <p>The fit is by damped multiplicative updates. Each costs only the links: unseen pairs enter through sums, and so
 * do the edges that no column has.
 */
final class Memberships {
    private static final int UPDATES = 10;

    /** What the edges outside the columns draw changes slowly, and is summed anew at every so many updates. */
    private static final int REFRESH = 5;

    private static final double OUTSIDER = 0.3;

    /** A ridge, without which a clique's memberships would grow for ever. */
    private static final double PRIOR = 0.05;

    private static final double TINY = 1e-6;

    private final Roster roster;
    private final Graph graph;
    private final float[] weights;
    private final boolean sticky;

    /** By slot. */
    private final double[] values;

    private final double[] stickiness;

    /** By edge of the roster: how surely it was seen, and the part of its rate that the columns give. */
    private final float[] seen;

    private final double[] explained;

    /** By protein, its edges outside the columns draw its stickiness {@code θ} by {@code outside / θ + beyond}. */
    private final double[] outside;

    private final double[] beyond;

    /**
     * Fits the matrix.
     *
     * @param weights by arc, how surely its pair was seen; more than 1 counts as 1
     * @param sticky whether stickiness is fitted, or stays at a trace
     */
    Memberships(Roster roster, WeightedGraph weights, boolean sticky) {
        this.roster = roster;
        this.sticky = sticky;
        graph = roster.graph;
        this.weights = weights.weights;
        seen = new float[roster.arcs.length];
        for (int edge = 0; edge < seen.length; edge++) {
            seen[edge] = seen(roster.arcs[edge]);
        }
        values = new double[roster.slots()];
        Arrays.fill(values, OUTSIDER);
        for (int column = 0; column < roster.columns(); column++) {
            Arrays.fill(values, roster.starts[column], roster.seedEnd(column), 1);
        }
        stickiness = firstStickiness();
        explained = new double[seen.length];
        outside = new double[stickiness.length];
        beyond = new double[stickiness.length];
        double[] asked = new double[values.length];
        double[] drawn = new double[stickiness.length];
        for (int i = 0; i < UPDATES; i++) {
            Cancellation.check();
            for (int u = 0; sticky && i % REFRESH == 0 && u < drawn.length; u++) {
                sumOutside(u);
            }
            explain();
            update(asked, drawn);
        }
        explain();
    }

    private float seen(int arc) {
        return weights[arc] < 1 ? weights[arc] : 1;
    }

    private double[] firstStickiness() {
        double[] degrees = new double[graph.size()];
        for (int u = 0; u < degrees.length; u++) {
            for (int arc = graph.start(u), end = graph.end(u); arc < end; arc++) {
                degrees[u] += seen(arc);
            }
        }
        double scale = 0.5 / Math.sqrt(sum(degrees, 0, degrees.length) + TINY);
        for (int u = 0; u < degrees.length; u++) {
            degrees[u] = sticky ? scale * degrees[u] + TINY : 0.05;
        }
        return degrees;
    }

    /** Starts a protein's sums, and adds its edges to lower proteins to both their ends'. */
    private void sumOutside(int u) {
        outside[u] = beyond[u] = 0;
        for (int arc = graph.start(u), end = graph.end(u); arc < end && graph.target(arc) < u; arc++) {
            if (!roster.linked.get(arc)) {
                int v = graph.target(arc);
                double rate = stickiness[u] * stickiness[v];
                double excess = seen(arc) * (rate < 0.01 ? 0.5 : inverseChance(rate) - 1 / rate);
                outside[u] += seen(arc);
                outside[v] += seen(arc);
                beyond[u] += excess * stickiness[v];
                beyond[v] += excess * stickiness[u];
            }
        }
    }

    private void explain() {
        Arrays.fill(explained, 0);
        int[] edges = roster.edges;
        for (int link = 0; link < edges.length; link++) {
            explained[edges[link]] += values[roster.firsts[link]] * values[roster.seconds[link]];
        }
    }

    /** Multiplies each value by the root of what its edges ask for, over what all its pairs cost. */
    private void update(double[] asked, double[] drawn) {
        pull(drawn);
        Arrays.fill(asked, 0);
        for (int link = 0; link < roster.edges.length; link++) {
            int first = roster.firsts[link];
            int second = roster.seconds[link];
            double pull = explained[roster.edges[link]];
            asked[first] += pull * values[second];
            asked[second] += pull * values[first];
        }
        for (int column = 0; column < roster.columns(); column++) {
            scale(values, asked, roster.starts[column], roster.starts[column + 1], PRIOR);
        }
        if (sticky) {
            scale(stickiness, drawn, 0, drawn.length, 0);
        }
    }

    /** Turns what is explained of each edge into how hard it pulls on its rate. */
    private void pull(double[] drawn) {
        for (int u = 0; u < drawn.length; u++) {
            drawn[u] = outside[u] / stickiness[u] + beyond[u];
        }
        for (int edge = 0; edge < seen.length; edge++) {
            int u = roster.highs[edge];
            int v = roster.lows[edge];
            double pull = seen[edge] * inverseChance(stickiness[u] * stickiness[v] + explained[edge]);
            explained[edge] = pull;
            drawn[u] += pull * stickiness[v];
            drawn[v] += pull * stickiness[u];
        }
    }

    private static void scale(double[] values, double[] asked, int from, int to, double prior) {
        double sum = TINY + sum(values, from, to);
        for (int i = from; i < to; i++) {
            double value = values[i] * Math.sqrt(asked[i] / (sum - (1 - prior) * values[i]));
            values[i] = value > TINY ? value : TINY;
        }
    }

    private static double sum(double[] values, int from, int to) {
        double sum = 0;
        for (int i = from; i < to; i++) {
            sum += values[i];
        }
        return sum;
    }

    /** {@code 1 / (1 - exp(-λ))}, to about a thousandth, from a fitted series for {@code exp(λ) - 1}. */
    static double inverseChance(double rate) {
        return 1 + 1 / (rate * (1 + rate * (0.5 + rate * (0.172 + rate * (0.016 + rate * 0.0245)))));
    }

    double value(int slot) {
        return values[slot];
    }

    /** The mean membership of a column's seed. */
    double typical(int column) {
        return sum(values, roster.starts[column], roster.seedEnd(column))
                / (roster.seedEnd(column) - roster.starts[column]);
    }

    /** The log-likelihood that would be lost without a column. */
    double gain(int column) {
        double gain = -cost(column);
        for (int link = roster.linkStarts[column]; link < roster.linkStarts[column + 1]; link++) {
            double rate = rate(roster.edges[link]);
            double without = Math.max(TINY, rate - values[roster.firsts[link]] * values[roster.seconds[link]]);
            gain += seen[roster.edges[link]] * (logOdds(rate) - logOdds(without));
        }
        return gain;
    }

    /** How far the log-likelihood is below that of a perfect fit, leaving out what stickiness costs. */
    double misfit() {
        double misfit = 0;
        for (int column = 0; column < roster.columns(); column++) {
            misfit += cost(column);
        }
        for (int u = 0, edge = 0; u < graph.size(); u++) {
            for (int arc = graph.start(u); arc < graph.end(u) && graph.target(arc) < u; arc++) {
                double y = seen(arc);
                double rate = roster.linked.get(arc) ? rate(edge++) : stickiness[u] * stickiness[graph.target(arc)];
                misfit += y > 0 ? y * Math.log(y) + (y < 1 ? (1 - y) * Math.log(1 - y) : 0) - y * logOdds(rate) : 0;
            }
        }
        return misfit;
    }

    private double rate(int edge) {
        return explained[edge] + stickiness[roster.highs[edge]] * stickiness[roster.lows[edge]];
    }

    /** The sum of a column's rates over all its pairs. */
    private double cost(int column) {
        double sum = 0;
        double squares = 0;
        for (int slot = roster.starts[column]; slot < roster.starts[column + 1]; slot++) {
            sum += values[slot];
            squares += values[slot] * values[slot];
        }
        return (sum * sum - squares) / 2;
    }

    private static double logOdds(double rate) {
        return rate > 30 ? rate : Math.log(Math.exp(rate) - 1);
    }
}
