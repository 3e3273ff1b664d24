package org.pcipg.calling.study;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.pcipg.SampleNetworks;
import org.pcipg.Samples;
import org.pcipg.graph.Graph;
import org.pcipg.network.Network;

public class WeightedGraphTest {
    public static WeightedGraph random(int size, long seed) {
        Random random = new Random(seed);
        Graph graph = Samples.graph(size, 3 * size, random);
        float[] draws = Samples.normal(graph.arcCount(), random);
        int[] reverse = graph.reverseArcs();
        float[] weights = new float[draws.length];
        IntStream.range(0, draws.length)
                .forEach(arc -> weights[arc] = (float) Math.exp(draws[Math.min(arc, reverse[arc])]));
        return new WeightedGraph(graph, weights);
    }

    @Test
    void droppedEdgesStillCountInTheTotals() {
        Network network = SampleNetworks.network("A-B:0.9 A-C:0.5 C-D:0.2");
        WeightedGraph strongest = new WeightedGraph(network.graph(), network.strengths()).atLeast(0.6f);
        assertThat(strongest.weights).containsExactly(0.9f, 0.9f);
        assertThat(strongest.totals).containsExactly(new double[] {1.4, 0.9, 0.7, 0.2}, within(1e-6));
    }
}
