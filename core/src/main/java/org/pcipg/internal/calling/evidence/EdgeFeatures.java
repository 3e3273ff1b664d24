package org.pcipg.internal.calling.evidence;

import java.util.Arrays;
import java.util.List;
import org.pcipg.internal.base.graph.Graph;
import org.pcipg.internal.base.parallel.Workers;

/**
 * What the network around an edge says of its ends being in one complex. The features are worked out for a few edges at a
 * time, as for all of a large network they would be most of the memory.
 */
public final class EdgeFeatures {
    private static final List<String> NAMES = List.of(
            "log_smaller_degree", "log_larger_degree", "log_shared_partners", "log_load", "log_relative_cosine");

    /** Added to the shared partners, so that an edge with none has a logarithm. */
    private static final double FLOOR = 0.05;

    private static final float LOG_FLOOR = log(FLOOR);

    private final Graph graph;

    // By arc: its shared partners, each over its degree, and the cosine of its ends' neighbourhoods.
    private final float[] allocations;
    private final float[] cosines;

    /** Three numbers for each protein, side by side: the logarithms of its degree and its load, and its best cosine. */
    private final float[] ofProteins;

    EdgeFeatures(WeightedGraph measured, Workers workers) {
        graph = measured.graph;
        WeightedGraph.Shared shared = measured.shared(workers);
        allocations = shared.allocations();
        cosines = measured.cosines(shared, workers);
        ofProteins = new float[3 * graph.size()];
        for (int v = 0; v < graph.size(); v++) {
            ofProteins[3 * v] = log(measured.totals[v]);
            ofProteins[3 * v + 1] = log(FLOOR * measured.totals[v] + measured.dot(v, allocations));
            ofProteins[3 * v + 2] = highest(v, -1);
        }
    }

    /** Returns a row for each of some arcs. It is quickest if they ascend. */
    Features of(int[] arcs) {
        float[][] columns = new float[NAMES.size()][arcs.length];
        for (int row = 0, source = 0; row < arcs.length; row++) {
            int arc = arcs[row];
            source = arc >= graph.start(source) && arc < graph.end(source) ? source : graph.source(arc);
            int u = 3 * source;
            int v = 3 * graph.target(arc);
            columns[0][row] = Math.min(ofProteins[u], ofProteins[v]);
            columns[1][row] = Math.max(ofProteins[u], ofProteins[v]);
            columns[2][row] = allocations[arc] == 0 ? LOG_FLOOR : log(FLOOR + allocations[arc]);
            columns[3][row] = Math.max(ofProteins[u + 1], ofProteins[v + 1]);
            columns[4][row] =
                    log((double) cosines[arc] * cosines[arc] / ((double) ofProteins[u + 2] * ofProteins[v + 2]));
        }
        return Features.of(NAMES, columns);
    }

    /** Returns some arcs' features, and how far each stands above its ends' other edges: a dimer has no third like it. */
    public Features ofDimers(int[] arcs) {
        int[] reverse = graph.reverseArcs();
        List<double[]> rows = Arrays.stream(arcs)
                .mapToObj(arc -> new double[] {
                    cosines[arc], Math.max(highest(graph.source(arc), arc), highest(graph.target(arc), reverse[arc]))
                })
                .toList();
        return of(arcs).and(Features.of(List.of("cosine", "next_cosine"), rows));
    }

    /** The highest cosine among a protein's arcs, but for one. */
    private float highest(int protein, int except) {
        float highest = 0;
        for (int arc = graph.start(protein), end = graph.end(protein); arc < end; arc++) {
            highest = arc != except && cosines[arc] > highest ? cosines[arc] : highest;
        }
        return highest;
    }

    /** A logarithm that stays finite where a float has underflowed. */
    private static float log(double value) {
        return (float) Math.log(value + 1e-30);
    }
}
