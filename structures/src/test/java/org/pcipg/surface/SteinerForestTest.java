package org.pcipg.surface;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import org.junit.jupiter.api.Test;

class SteinerForestTest {
    private static final double NO_EDGE = Double.POSITIVE_INFINITY;

    private record Problem(double[][] costs, double[] prizes, double charge) {
        /** Also checks that the parents lead to a top, without a cycle. */
        double objective(int[] parents) {
            double sum = 0;
            for (int v = 0; v < parents.length; v++) {
                if (parents[v] == SteinerForest.LEFT_OUT) {
                    sum += prizes[v];
                    continue;
                }
                for (int at = v, steps = 0; at != parents.length; at = parents[at]) {
                    assertThat(at >= 0 && steps++ <= parents.length).isTrue();
                }
                sum += parents[v] == parents.length ? charge : costs[v][parents[v]];
            }
            return sum;
        }

        /** Tries every set of vertices, and joins each by Prim's algorithm from the root. */
        double optimum() {
            double best = NO_EDGE;
            for (int set = 0; set < 1 << prizes.length; set++) {
                double[] reach = new double[prizes.length];
                Arrays.fill(reach, charge);
                List<Integer> waiting = new ArrayList<>();
                double sum = 0;
                for (int v = 0; v < prizes.length; v++) {
                    if (((set >> v) & 1) == 1) {
                        waiting.add(v);
                    } else {
                        sum += prizes[v];
                    }
                }
                while (!waiting.isEmpty()) {
                    waiting.sort(Comparator.comparingDouble(v -> reach[v]));
                    int next = waiting.remove(0);
                    sum += reach[next];
                    Arrays.setAll(reach, v -> Math.min(reach[v], costs[next][v]));
                }
                best = Math.min(best, sum);
            }
            return best;
        }
    }

    /** Half of the problems have whole numbers, for the ties. */
    private static Problem problem(Random random) {
        int size = random.nextInt(10);
        double density = 0.3 + random.nextDouble();
        DoubleUnaryOperator round = random.nextBoolean() ? Math::floor : value -> value;
        double[][] costs = new double[size][size];
        for (int a = 0; a < size; a++) {
            for (int b = 0; b < a; b++) {
                costs[a][b] = random.nextDouble() < density ? round.applyAsDouble(5 * random.nextDouble()) : NO_EDGE;
                costs[b][a] = costs[a][b];
            }
        }
        double[] prizes = random.doubles(size, -1, 4)
                .map(prize -> round.applyAsDouble(Math.max(0, prize)))
                .toArray();
        return new Problem(costs, prizes, round.applyAsDouble(6 * random.nextDouble()));
    }

    @Test
    void staysWithinTwiceTheOptimumAndMostlyReachesIt() {
        Random random = new Random(1);
        int optimal = 0;
        for (int trial = 0; trial < 1000; trial++) {
            Problem problem = problem(random);
            double found = problem.objective(SteinerForest.solve(problem.costs, problem.prizes, problem.charge));
            double optimum = problem.optimum();
            assertThat(found).isBetween(optimum - 1e-9, 2 * optimum + 1e-9);
            optimal += found < optimum + 1e-9 ? 1 : 0;
        }
        assertThat(optimal).isGreaterThan(850);
    }

    @Test
    void takesAVertexWithoutAPrizeAsABridgeOrElseNothing() {
        double[][] path = {{0, 0.2, NO_EDGE}, {0.2, 0, 0.2}, {NO_EDGE, 0.2, 0}};
        assertThat(SteinerForest.solve(path, new double[] {1.5, 0, 1.5}, 2)).containsExactly(3, 0, 1);
        assertThat(SteinerForest.solve(path, new double[] {1.1, 0, 1.1}, 2)).containsOnly(SteinerForest.LEFT_OUT);
    }
}
