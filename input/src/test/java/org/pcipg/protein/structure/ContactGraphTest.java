package org.pcipg.protein.structure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.pcipg.graph.Graph;
import org.pcipg.io.InputException;
import org.pcipg.protein.Chain;
import org.pcipg.simulation.Coils;

class ContactGraphTest {
    @Property(tries = 30, seed = "1")
    void agreesWithAllPairs(@ForAll @IntRange(min = 1, max = 200) int length, @ForAll long seed) {
        Chain chain = Coils.coil(length, new Random(seed));
        Graph graph = ContactGraph.of(chain);
        float[] xyz = chain.coordinates();
        for (int i = 0; i < length; i++) {
            int a = i;
            int[] near = IntStream.range(0, length)
                    .filter(b -> a != b
                            && IntStream.range(0, 3)
                                            .mapToDouble(d -> Math.pow(xyz[3 * a + d] - xyz[3 * b + d], 2))
                                            .sum()
                                    <= 64)
                    .toArray();
            assertThat(IntStream.range(graph.start(a), graph.end(a))
                            .map(graph::target)
                            .toArray())
                    .isEqualTo(near);
        }
    }

    @Test
    void aSequenceIsAPath() {
        Graph graph = ContactGraph.of(Chain.ofSequence("MKVL"));
        assertThat(IntStream.range(0, graph.arcCount()).map(graph::target)).containsExactly(1, 0, 2, 1, 3, 2);
    }

    @Test
    void residuesAllInOnePlaceAreRefused() {
        Chain heap = new Chain("A", "A".repeat(5000), new int[5000], " ".repeat(5000), new float[15000]);
        assertThatThrownBy(() -> ContactGraph.of(heap))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("on top of each other");
    }
}
