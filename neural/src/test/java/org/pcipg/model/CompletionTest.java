package org.pcipg.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.pcipg.SampleNetworks;
import org.pcipg.model.layers.Parts;
import org.pcipg.network.Network;
import org.pcipg.parallel.Workers;

class CompletionTest {
    /** Proteins lie at 0, 10, 30, 34 and 90 degrees. The measured pairs are 10, 34, 60 and 90 degrees apart. */
    @Test
    void addsTheClosestUnobservedPairsThatPassTheQuantile() {
        Network network = SampleNetworks.network("A-B A-D A-E C-E");
        float[] embeddings = new float[10];
        int[] degrees = {0, 10, 30, 34, 90};
        for (int p = 0; p < 5; p++) {
            embeddings[2 * p] = (float) ((p + 1) * Math.cos(Math.toRadians(degrees[p])));
            embeddings[2 * p + 1] = (float) ((p + 1) * Math.sin(Math.toRadians(degrees[p])));
        }
        Architecture tiny = new Architecture(2, 2, 1, 2);
        Fit fit = new Fit(new Parts(tiny, 0), embeddings, List.of(), new float[0]);
        Function<Completion, List<String>> added = completion -> completion.edges(network, fit, new Workers(1)).stream()
                .map(edge -> network.names().get(edge.first()) + network.names().get(edge.second()))
                .toList();
        assertThat(added.apply(new Completion(0.6, 10))).containsExactly("CD", "BC", "BD", "AC");
        assertThat(added.apply(new Completion(1, 10))).containsExactly("CD");
        assertThat(added.apply(new Completion(0.6, 0.5))).containsExactly("CD", "BC");
    }
}
