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
 * <p>The fit is by damped multiplicative updates. Each costs the edges and the links: unseen pairs enter through sums.
 */
final class Memberships {
    private static final int UPDATES = 10;
    private static final double OUTSIDER = 0.3;

    /** A ridge, without which a clique's memberships would grow for ever. */
    private static final double PRIOR = 0.05;

    private static final double TINY = 1e-6;

    private final Roster roster;
    private final Graph graph;
    private final int[] reverse;
    private final float[] seen;
    private final boolean sticky;

    /** By slot. */
    private final double[] values;

    private final double[] stickiness;

    /** By arc from the higher protein to the lower: the part of its rate that the columns give. */
    private final float[] explained;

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
        reverse = graph.reverseArcs();
        seen = new float[graph.arcCount()];
        for (int arc = 0; arc < seen.length; arc++) {
            seen[arc] = weights.weights[arc] < 1 ? weights.weights[arc] : 1;
        }
        values = new double[roster.slots()];
        Arrays.fill(values, OUTSIDER);
        for (int column = 0; column < roster.columns(); column++) {
            Arrays.fill(values, roster.starts[column], roster.seedEnd(column), 1);
        }
        stickiness = new WeightedGraph(graph, seen).totals;
        double scale = 0.5 / Math.sqrt(sum(stickiness, 0, stickiness.length) + TINY);
        for (int v = 0; v < stickiness.length; v++) {
            stickiness[v] = sticky ? scale * stickiness[v] + TINY : 0.05;
        }
        explained = new float[seen.length];
        double[] asked = new double[values.length];
        double[] drawn = new double[stickiness.length];
        for (int i = 0; i < UPDATES; i++) {
            Cancellation.check();
            explain();
            update(asked, drawn);
        }
        explain();
    }

    private void explain() {
        Arrays.fill(explained, 0);
        int[] arcs = roster.arcs;
        for (int link = 0; link < arcs.length; link++) {
            explained[arcs[link]] += (float) (values[roster.firsts[link]] * values[roster.seconds[link]]);
        }
    }

    /** Multiplies each value by the root of what its edges ask for, over what all its pairs cost. */
    private void update(double[] asked, double[] drawn) {
        for (int u = 0; u < drawn.length; u++) {
            pull(u, drawn);
        }
        Arrays.fill(asked, 0);
        for (int link = 0; link < roster.arcs.length; link++) {
            int first = roster.firsts[link];
            int second = roster.seconds[link];
            double pull = explained[roster.arcs[link]];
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

    /** Turns what is explained of a protein's edges to lower ones into how hard each pulls on its rate. */
    private void pull(int u, double[] drawn) {
        double own = stickiness[u];
        double sum = 0;
        for (int arc = graph.start(u), end = graph.end(u); arc < end && graph.target(arc) < u; arc++) {
            int v = graph.target(arc);
            double pull = seen[arc] * inverseChance(own * stickiness[v] + explained[arc]);
            explained[arc] = (float) pull;
            sum += pull * stickiness[v];
            drawn[v] += pull * own;
        }
        drawn[u] = sum;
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
            int arc = roster.arcs[link];
            double rate = rate(arc);
            double without = Math.max(TINY, rate - values[roster.firsts[link]] * values[roster.seconds[link]]);
            gain += seen[arc] * (logOdds(rate) - logOdds(without));
        }
        return gain;
    }

    /** How far the log-likelihood is below that of a perfect fit, leaving out what stickiness costs. */
    double misfit() {
        double misfit = 0;
        for (int column = 0; column < roster.columns(); column++) {
            misfit += cost(column);
        }
        for (int arc = 0; arc < seen.length; arc++) {
            double y = seen[arc];
            if (arc > reverse[arc] && y > 0) {
                misfit += y * Math.log(y) + (y < 1 ? (1 - y) * Math.log(1 - y) : 0) - y * logOdds(rate(arc));
            }
        }
        return misfit;
    }

    private double rate(int arc) {
        return explained[arc] + stickiness[graph.target(arc)] * stickiness[graph.target(reverse[arc])];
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
