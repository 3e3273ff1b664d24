package org.pcipg.calling.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.pcipg.SampleNetworks;
import org.pcipg.calling.evidence.Features;
import org.pcipg.calling.study.Study;
import org.pcipg.network.Network;
import org.pcipg.parallel.Workers;

class FeaturesTest {
    private static final Workers WORKERS = new Workers(1);

    /**
     * A triangle ABC, with D hanging on C. A and C share B, of degree 2. Their neighbourhoods, themselves included, are ABC and
     * ABCD, so the cosine is 3 / √12: the best that C has, where A has 1 with B. C's load is 0.5 + 0.5, and a floor of 0.05 for each partner.
     */
    @Test
    void anEdgeByHand() {
        Network network = SampleNetworks.network("A-B A-C B-C C-D");
        Features features = new EdgeFeatures(Study.of(network, true), WORKERS).table();
        assertThat(Arrays.stream(features.rows().apply(network.graph().arc(0, 2)))
                        .map(Math::exp)
                        .toArray())
                .containsExactly(new double[] {2, 3, 0.55, 1.15, 3 / Math.sqrt(12)}, within(1e-5));
    }

    /** X and Y both found P and Q, and Y found Z too. Of the six pairs of XYPQ, five were tested and four found. */
    @Test
    void aSetByHand() {
        Network.Builder builder = Network.builder();
        Stream.of("XP", "XQ", "YP", "YQ", "YZ")
                .forEach(pair -> builder.addPulldown(pair.substring(0, 1), pair.substring(1), 1));
        Study study = Study.of(builder.build(), false);
        assertThat(SetFeatures.of(study, study.measured, List.of(new int[] {0, 1, 2, 3}), WORKERS)
                        .rows()
                        .apply(0))
                .containsExactly(
                        new double[] {Math.log(4 / 5.2), Math.log(4 / 5.0), Math.log(4), 0, Math.log(5 / 6.0)},
                        within(1e-5));
    }

    @Test
    void aSourceChangesTheNetworksTermsOnlyAsFarAsItKnows() {
        Features own = new Features(List.of("x"), row -> new double[] {2});
        Features source = new Features(List.of("known"), row -> new double[] {row / 2.0});
        IntToDoubleFunction logits = own.and(source.andKnownTimes(own))
                .logits(Map.of("intercept", 0.5, "x", 1.0, "known", 10.0, "known_x", 100.0));
        assertThat(IntStream.range(0, 3).mapToDouble(logits)).containsExactly(2.5, 107.5, 212.5);
    }
}
