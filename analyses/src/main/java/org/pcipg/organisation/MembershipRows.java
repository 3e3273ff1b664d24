package org.pcipg.organisation;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.pcipg.calling.results.Candidate;
import org.pcipg.graph.Graph;
import org.pcipg.parallel.Workers;
import org.pcipg.run.Prediction;
import org.pcipg.statistics.Seeds;
import org.pcipg.tensor.ops.Vectors;

/** The rows of the membership matrix, made ready to be clustered. */
final class MembershipRows {
    /** A row's own weight in an average, where each partner's is the chance of being in one complex with it, squared. */
    private static final float OWN_WEIGHT = 0.01f;

    private static final int WIDTH = 64;
    private static final float FAINT = 0.01f;

    private MembershipRows() {}

    static float[] of(Prediction run, int rounds, Workers workers) {
        float[] rows =
                areFromCalling(run) ? projected(run) : centred(run.fit().mapMemberships(workers, column -> column));
        int width = rows.length / run.network().size();
        for (int round = 0; round < rounds; round++) {
            rows = smoothed(Vectors.unitRows(rows, width), run, workers);
        }
        return rows;
    }

    /** Whether the run has the memberships that calling fits. If not, the neural model's are used. */
    static boolean areFromCalling(Prediction run) {
        return run.calls().candidates().stream()
                .noneMatch(c -> Float.isNaN(c.subunits().probabilities()[0]));
    }

    /**
     * Calling's matrix has a column for every candidate. Giving each a random direction keeps the cosines between rows, in far
     * less space. A protein has a faint direction of its own too, so that one in no candidate has a row.
     */
    private static float[] projected(Prediction run) {
        Random random = new Random(Seeds.of(run.settings().seed(), "modules", 0));
        float[] rows = new float[run.network().size() * WIDTH];
        for (int protein = 0; protein < run.network().size(); protein++) {
            add(FAINT, direction(random), 0, rows, protein * WIDTH, WIDTH);
        }
        for (Candidate candidate : run.calls().candidates()) {
            float[] direction = direction(random);
            for (int i = 0; i < candidate.size(); i++) {
                float weight = candidate.confidence() * candidate.subunits().probabilities()[i];
                add(weight, direction, 0, rows, candidate.members()[i] * WIDTH, WIDTH);
            }
        }
        return rows;
    }

    private static float[] direction(Random random) {
        float[] signs = new float[WIDTH];
        for (int i = 0; i < WIDTH; i++) {
            signs[i] = random.nextBoolean() ? 1 : -1;
        }
        return signs;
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

    private static float[] smoothed(float[] rows, Prediction run, Workers workers) {
        Graph graph = run.network().graph();
        float[] chances = run.calls().probabilities();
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
