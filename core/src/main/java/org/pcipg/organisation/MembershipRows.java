package org.pcipg.organisation;

import java.util.List;
import java.util.stream.IntStream;
import org.pcipg.graph.Graph;
import org.pcipg.parallel.Workers;
import org.pcipg.run.Prediction;
import org.pcipg.tensor.Vectors;

/** The rows of the membership matrix, made ready to be clustered. */
final class MembershipRows {
    /** A row's own weight in an average, where each partner's is the chance of being in one complex with it, squared. */
    private static final float OWN_WEIGHT = 0.01f;

    private MembershipRows() {}

    static float[] of(Prediction run, int rounds, Workers workers) {
        List<float[]> columns = run.fit().mapMemberships(workers, column -> column);
        float[] rows = centred(columns);
        for (int round = 0; round < rounds; round++) {
            rows = smoothed(
                    Vectors.unitRows(rows, columns.size()),
                    run.network().graph(),
                    run.calls().probabilities(),
                    workers);
        }
        return rows;
    }

    /** What all rows share tells none apart, so each column loses its mean. */
    private static float[] centred(List<float[]> columns) {
        int proteins = columns.get(0).length;
        float[] rows = new float[Math.multiplyExact(proteins, columns.size())];
        for (int c = 0; c < columns.size(); c++) {
            float[] column = columns.get(c);
            double mean =
                    IntStream.range(0, proteins).mapToDouble(p -> column[p]).sum() / proteins;
            for (int p = 0; p < proteins; p++) {
                rows[p * columns.size() + c] = (float) (column[p] - mean);
            }
        }
        return rows;
    }

    private static float[] smoothed(float[] rows, Graph graph, float[] chances, Workers workers) {
        int width = rows.length / graph.size();
        float[] sums = new float[rows.length];
        workers.ranges(graph.size(), 64, (from, to) -> {
            for (int u = from; u < to; u++) {
                add(OWN_WEIGHT, rows, u * width, sums, u * width, width);
                for (int arc = graph.start(u); arc < graph.end(u); arc++) {
                    add(chances[arc] * chances[arc], rows, graph.target(arc) * width, sums, u * width, width);
                }
            }
        });
        return sums;
    }

    private static void add(float weight, float[] source, int from, float[] target, int to, int width) {
        for (int i = 0; i < width; i++) {
            target[to + i] += weight * source[from + i];
        }
    }
}
