package org.pcipg.calling.search;

import java.util.Arrays;
import java.util.List;
import org.pcipg.calling.evidence.Features;
import org.pcipg.calling.study.Constants;
import org.pcipg.calling.study.Study;
import org.pcipg.graph.Graph;
import org.pcipg.parallel.Workers;

/** What the network around a pair says of its ends being in one complex. */
final class EdgeFeatures {
    private static final List<String> NAMES = List.of(
            "log_smaller_degree", "log_larger_degree", "log_shared_partners", "log_load", "log_relative_cosine");

    private final Study study;
    private final Graph graph;
    private final float[] strengths;
    private final int[] reverse;

    /** By arc, its ends' shared partners, each over its own degree: resource allocation (Zhou et al. 2009). */
    private final float[] allocations;

    /** By arc, the cosine of its ends' neighbourhoods, in which a protein itself weighs 1. */
    private final float[] cosines;

    // By protein: the length of its neighbourhood, the logarithms of its degree and its load, and its best cosine.
    private final double[] lengths;
    private final double[] logDegrees;
    private final double[] logLoads;
    private final float[] bestCosines;

    EdgeFeatures(Study study, Workers workers) {
        this.study = study;
        graph = study.graph;
        strengths = study.measured.weights;
        reverse = graph.reverseArcs();
        allocations = new float[reverse.length];
        cosines = new float[reverse.length];
        lengths = new double[graph.size()];
        logDegrees = new double[graph.size()];
        logLoads = new double[graph.size()];
        bestCosines = new float[graph.size()];
        Arrays.setAll(lengths, v -> Math.sqrt(1 + dot(v, strengths)));
        workers.ranges(graph.size(), Workers.pieces(graph.size(), 8 * workers.threads()), (from, to) -> {
            float[] marks = new float[graph.size()];
            for (int u = from; u < to; u++) {
                sharePartners(u, marks);
            }
        });
        for (int v = 0; v < graph.size(); v++) {
            logDegrees[v] = log(study.measured.totals[v]);
            logLoads[v] = log(Constants.FLOOR * study.measured.totals[v] + dot(v, allocations));
            for (int arc = graph.start(v), end = graph.end(v); arc < end; arc++) {
                bestCosines[v] = cosines[arc] > bestCosines[v] ? cosines[arc] : bestCosines[v];
            }
        }
    }

    /** Only the end with fewer partners is scanned, so a hub costs no more than its pairs. */
    private void sharePartners(int u, float[] marks) {
        int start = graph.start(u);
        int end = graph.end(u);
        double[] totals = study.measured.totals;
        for (int arc = start; arc < end; arc++) {
            marks[graph.target(arc)] = strengths[arc];
        }
        for (int arc = start; arc < end; arc++) {
            int v = graph.target(arc);
            if (graph.degree(v) < end - start || (graph.degree(v) == end - start && v < u)) {
                float dot = 2 * strengths[arc];
                double allocation = 0;
                for (int next = graph.start(v), last = graph.end(v); next < last; next++) {
                    int k = graph.target(next);
                    if (marks[k] > 0) {
                        dot += marks[k] * strengths[next];
                        allocation += marks[k] * strengths[next] / totals[k];
                    }
                }
                cosines[arc] = cosines[reverse[arc]] = (float) (dot / (lengths[u] * lengths[v]));
                allocations[arc] = allocations[reverse[arc]] = (float) allocation;
            }
        }
        for (int arc = start; arc < end; arc++) {
            marks[graph.target(arc)] = 0;
        }
    }

    private double dot(int vertex, float[] values) {
        double sum = 0;
        for (int arc = graph.start(vertex), end = graph.end(vertex); arc < end; arc++) {
            sum += strengths[arc] * values[arc];
        }
        return sum;
    }

    /** Returns a row for each arc. */
    Features table() {
        return new Features(NAMES, arc -> {
            int u = graph.target(reverse[arc]);
            int v = graph.target(arc);
            return new double[] {
                Math.min(logDegrees[u], logDegrees[v]),
                Math.max(logDegrees[u], logDegrees[v]),
                log(Constants.FLOOR + allocations[arc]),
                Math.max(logLoads[u], logLoads[v]),
                log((double) cosines[arc] * cosines[arc] / ((double) bestCosines[u] * bestCosines[v]))
            };
        });
    }

    /** A logarithm that stays finite where a float has underflowed. */
    private static double log(double value) {
        return Math.log(value + 1e-30);
    }
}
