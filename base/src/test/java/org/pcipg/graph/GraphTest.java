package org.pcipg.graph;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class GraphTest {
    @Property(tries = 50, seed = "1")
    void agreesWithAnAdjacencyMatrix(@ForAll @IntRange(min = 1, max = 20) int size, @ForAll long seed) {
        Random random = new Random(seed);
        int[] ends = random.ints(4L * size, 0, size).toArray();
        boolean[][] joined = new boolean[size][size];
        for (int i = 0; i < ends.length; i++) {
            joined[ends[i]][ends[i ^ 1]] = ends[i] != ends[i ^ 1];
        }
        Graph graph = Graph.of(size, ends);
        int[] some = IntStream.range(0, size).filter(v -> random.nextBoolean()).toArray();
        Graph induced = graph.induced(some);
        Graph looped = graph.withLoops();
        int[] reverse = looped.reverseArcs();
        for (int u = 0; u < size; u++) {
            for (int v = 0; v < size; v++) {
                assertThat(graph.arc(u, v) >= 0).isEqualTo(joined[u][v]);
                assertThat(looped.arc(u, v) >= 0).isEqualTo(joined[u][v] || u == v);
                if (looped.arc(u, v) >= 0) {
                    assertThat(reverse[looped.arc(u, v)]).isEqualTo(looped.arc(v, u));
                }
                if (u < some.length && v < some.length) {
                    assertThat(induced.arc(u, v) >= 0).isEqualTo(joined[some[u]][some[v]]);
                }
            }
        }
    }
}
