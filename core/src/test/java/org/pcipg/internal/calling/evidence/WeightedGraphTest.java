package org.pcipg.internal.calling.evidence;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.pcipg.Samples;
import org.pcipg.internal.base.graph.Graph;
import org.pcipg.internal.base.parallel.Workers;
import org.pcipg.network.Network;

public class WeightedGraphTest {
    private static final Workers WORKERS = new Workers(2);

    public static WeightedGraph random(int size, long seed) {
        Random random = new Random(seed);
        Graph graph = Samples.graph(size, 3 * size, random);
        float[] draws = Samples.normal(graph.arcCount(), random);
        return new WeightedGraph(graph, WeightedGraph.onEdges(graph, WORKERS, (u, v, arc) -> Math.exp(draws[arc])));
    }

    public static double weight(WeightedGraph edges, int u, int v) {
        return edges.graph.arc(u, v) < 0 ? 0 : edges.weights[edges.graph.arc(u, v)];
    }

    @Property(tries = 20, seed = "1")
    void cosinesAgreeWithTheDefinition(@ForAll long seed) {
        WeightedGraph edges = random(15, seed);
        float[] cosines = edges.cosines(edges.shared(WORKERS), WORKERS);
        ToDoubleBiFunction<Integer, Integer> dot = (u, v) -> IntStream.range(0, 15)
                .mapToDouble(k -> (k == u ? 1 : weight(edges, u, k)) * (k == v ? 1 : weight(edges, v, k)))
                .sum();
        for (int u = 0; u < 15; u++) {
            for (int arc = edges.graph.start(u); arc < edges.graph.end(u); arc++) {
                int v = edges.graph.target(arc);
                assertThat((double) cosines[arc])
                        .isCloseTo(
                                dot.applyAsDouble(u, v) / Math.sqrt(dot.applyAsDouble(u, u) * dot.applyAsDouble(v, v)),
                                within(1e-5));
            }
        }
    }

    @Test
    void anEdgeSurvivesOnlyIfItIsStrongAtBothEnds() {
        Network network = Samples.network("A-B:0.9 A-C:0.5 C-D:0.2");
        WeightedGraph all = new WeightedGraph(network.graph(), network.strengths());
        WeightedGraph strongest = all.keeping(all.heaviest(1)).withTotalsOf(all);
        assertThat(strongest.weights).containsExactly(0.9f, 0.9f);
        assertThat(strongest.totals).containsExactly(new double[] {1.4, 0.9, 0.7, 0.2}, within(1e-6));
    }
}
