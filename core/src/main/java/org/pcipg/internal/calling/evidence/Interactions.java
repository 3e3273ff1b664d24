package org.pcipg.internal.calling.evidence;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.BiFunction;
import org.pcipg.internal.base.graph.Graph;
import org.pcipg.internal.base.parallel.Workers;
import org.pcipg.network.Network;

/**
 * The pairs that calling works on: those of a network that stand above its {@link Background}, or a decoy of them.
 *
 * @param measured the pairs by their relative strengths
 * @param preys where the network has no direction, those that {@link Sides} takes for preys, if any
 * @param origins by arc, the network's arc whose strength and direction it carries
 */
public record Interactions(Network network, WeightedGraph measured, int[] origins, BitSet preys) {
    /** A strength loses this share of the background's ceiling, so that a pair that barely clears it counts for little. */
    private static final double DISCOUNT = 0.85;

    public static Interactions of(Network network) {
        float floor = Background.ceiling(network);
        boolean[] kept = new boolean[network.graph().arcCount()];
        int[] arcs = new int[kept.length];
        int count = 0;
        double sum = 0;
        double squares = 0;
        for (int arc = 0; arc < kept.length; arc++) {
            kept[arc] = network.strength(arc) > floor;
            if (kept[arc]) {
                double above = network.strength(arc) - DISCOUNT * floor;
                arcs[count++] = arc;
                sum += above;
                squares += above * above;
            }
        }
        // Over their self-weighted mean, so that their unit does not matter.
        int[] origins = count == arcs.length ? arcs : Arrays.copyOf(arcs, count);
        float[] relative = new float[origins.length];
        for (int arc = 0; arc < relative.length; arc++) {
            relative[arc] = (float) ((network.strength(origins[arc]) - DISCOUNT * floor) * sum / squares);
        }
        return new Interactions(
                network,
                new WeightedGraph(network.graph().keeping(kept), relative),
                origins,
                network.directed() ? new BitSet() : Sides.preys(network.graph()));
    }

    public Graph graph() {
        return measured.graph;
    }

    /** The number of proteins that have a partner. The others are only in the background. */
    public int connected() {
        int count = 0;
        for (int v = 0; v < graph().size(); v++) {
            count += graph().degree(v) > 0 ? 1 : 0;
        }
        return count;
    }

    /** Whether the network may be one complex and nothing else. */
    public boolean isOneSmallClique() {
        int size = graph().size();
        return size <= Background.FEW_PROTEINS && graph().arcCount() == size * (size - 1);
    }

    /** Whether an arc's source was a bait that brought down its target. */
    public boolean pulledDown(int arc) {
        return preys.isEmpty()
                ? network.pulledDown(origins[arc])
                : preys.get(network.graph().target(origins[arc]));
    }

    boolean directed() {
        return network.directed() || !preys.isEmpty();
    }

    /** Moves the measured pairs' values to the network's own arcs. Those of the background get 0. */
    public float[] byNetworkArc(float[] values) {
        if (values.length == network.graph().arcCount()) {
            return values;
        }
        float[] moved = new float[network.graph().arcCount()];
        for (int arc = 0; arc < values.length; arc++) {
            moved[origins[arc]] = values[arc];
        }
        return moved;
    }

    /**
     * Returns a row for each arc, about the measured pair that it stands for. A decoy's edge thus keeps all that speaks for
     * the real one, and pairs that are true but form no complex do not outshine their decoys.
     */
    public Features ofMeasuredPairs(List<String> names, Workers workers, BiFunction<Integer, Integer, double[]> row) {
        Graph real = network.graph();
        int[] reverse = graph().reverseArcs();
        float[][] columns = new float[names.size()][origins.length];
        workers.ranges(origins.length, 4096, (from, to) -> {
            for (int arc = from; arc < to; arc++) {
                if (arc < reverse[arc]) {
                    double[] values = row.apply(real.target(origins[arc]), real.source(origins[arc]));
                    for (int j = 0; j < values.length; j++) {
                        columns[j][arc] = (float) values[j];
                        columns[j][reverse[arc]] = (float) values[j];
                    }
                }
            }
        });
        return Features.of(names, columns);
    }
}
