package org.pcipg.internal.calling.search;

import java.util.Arrays;
import java.util.stream.IntStream;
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
    private final float[] seen;
    private final boolean sticky;

    /** By slot. */
    private final double[] values;

    private final double[] stickiness;

    /** By arc from the lower protein to the higher. */
    private final double[] rates;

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
        seen = new float[graph.arcCount()];
        for (int arc = 0; arc < seen.length; arc++) {
            seen[arc] = Math.min(1, weights.weights[arc]);
        }
        values = new double[roster.slots()];
        Arrays.fill(values, OUTSIDER);
        for (int column = 0; column < roster.columns(); column++) {
            Arrays.fill(values, roster.starts[column], roster.seedEnd(column), 1);
        }
        double[] degrees = new WeightedGraph(graph, seen).totals;
        double scale = 0.5 / Math.sqrt(Arrays.stream(degrees).sum() + TINY);
        stickiness = Arrays.stream(degrees)
                .map(degree -> sticky ? scale * degree + TINY : 0.05)
                .toArray();
        rates = new double[seen.length];
        for (int i = 0; i < UPDATES; i++) {
            Cancellation.check();
            findRates();
            update();
        }
        findRates();
    }

    private void findRates() {
        for (int u = 0; u < graph.size(); u++) {
            for (int arc = graph.end(u) - 1; arc >= graph.start(u) && graph.target(arc) > u; arc--) {
                rates[arc] = stickiness[u] * stickiness[graph.target(arc)] + TINY * TINY;
            }
        }
        for (int link = 0; link < roster.arcs.length; link++) {
            rates[roster.arcs[link]] += values[roster.firsts[link]] * values[roster.seconds[link]];
        }
    }

    /** Multiplies each value by the root of what its edges ask for, over what all its pairs cost. It spoils the rates. */
    private void update() {
        double[] drawn = new double[stickiness.length];
        for (int u = 0; u < graph.size(); u++) {
            for (int arc = graph.end(u) - 1; arc >= graph.start(u) && graph.target(arc) > u; arc--) {
                rates[arc] = seen[arc] * inverseChance(rates[arc]);
                drawn[u] += rates[arc] * stickiness[graph.target(arc)];
                drawn[graph.target(arc)] += rates[arc] * stickiness[u];
            }
        }
        double[] asked = new double[values.length];
        for (int link = 0; link < roster.arcs.length; link++) {
            asked[roster.firsts[link]] += rates[roster.arcs[link]] * values[roster.seconds[link]];
            asked[roster.seconds[link]] += rates[roster.arcs[link]] * values[roster.firsts[link]];
        }
        for (int column = 0; column < roster.columns(); column++) {
            scale(values, asked, roster.starts[column], roster.starts[column + 1], PRIOR);
        }
        if (sticky) {
            scale(stickiness, drawn, 0, drawn.length, 0);
        }
    }

    private static void scale(double[] values, double[] asked, int from, int to, double prior) {
        double sum = TINY;
        for (int i = from; i < to; i++) {
            sum += values[i];
        }
        for (int i = from; i < to; i++) {
            values[i] = Math.max(TINY, values[i] * Math.sqrt(asked[i] / (sum - (1 - prior) * values[i])));
        }
    }

    /** {@code 1 / (1 - exp(-λ))}, by its series where that is good to a thousandth. Most rates are small. */
    private static double inverseChance(double rate) {
        return rate < 1 ? 1 / rate + 0.5 + rate / 12 : 1 / (1 - Math.exp(-rate));
    }

    double value(int slot) {
        return values[slot];
    }

    /** The mean membership of a column's seed. */
    double typical(int column) {
        return Arrays.stream(values, roster.starts[column], roster.seedEnd(column))
                .average()
                .orElseThrow();
    }

    /** By column, the log-likelihood that would be lost without it. */
    double[] gains() {
        double[] gains = IntStream.range(0, roster.columns())
                .mapToDouble(column -> -cost(column))
                .toArray();
        for (int link = 0; link < roster.arcs.length; link++) {
            int arc = roster.arcs[link];
            double without = Math.max(TINY, rates[arc] - values[roster.firsts[link]] * values[roster.seconds[link]]);
            gains[roster.column(roster.firsts[link])] += seen[arc] * (logOdds(rates[arc]) - logOdds(without));
        }
        return gains;
    }

    /** How far the log-likelihood is below that of a perfect fit, leaving out what stickiness costs. */
    double misfit() {
        double misfit =
                IntStream.range(0, roster.columns()).mapToDouble(this::cost).sum();
        for (int arc = 0; arc < seen.length; arc++) {
            double y = seen[arc];
            if (rates[arc] > 0 && y > 0) {
                misfit += y * Math.log(y) + (y < 1 ? (1 - y) * Math.log1p(-y) : 0) - y * logOdds(rates[arc]);
            }
        }
        return misfit;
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
        return rate + Math.log(-Math.expm1(-rate));
    }
}
