package org.pcipg.internal.calling.evidence;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.pcipg.Samples;
import org.pcipg.calling.Coefficients;
import org.pcipg.internal.base.graph.Graph;
import org.pcipg.internal.base.parallel.Workers;
import org.pcipg.network.Network;

class FeaturesTest {
    private static final Workers WORKERS = new Workers(1);

    /**
     * A triangle ABC, with D hanging on C. A and C share B, of degree 2. Their neighbourhoods, themselves included, are ABC and
     * ABCD, so the cosine is 3 / √12: the best that C has, where A has 1 with B. C's load is 0.55 + 0.55 + 0.05.
     */
    @Test
    void anEdgeByHand() {
        Network network = Samples.network("A-B A-C B-C C-D");
        Features features =
                Observations.of(network, List.of(), WORKERS).ofEdges().own();
        int arc = network.graph().arc(0, 2);
        assertThat(features.columns().values().stream()
                        .mapToDouble(column -> Math.exp(column[arc]))
                        .toArray())
                .containsExactly(new double[] {2, 3, 0.55, 1.15, 3 / Math.sqrt(12)}, within(1e-5));
    }

    /** X and Y both found P and Q, and Y found R too. Beside P they share one prey, of two and of three. */
    @Test
    void directionByHand() {
        Network.Builder builder = Network.builder();
        Stream.of("XP", "XQ", "YP", "YQ", "YR")
                .forEach(pair -> builder.addPulldown(pair.substring(0, 1), pair.substring(1), 1));
        Network network = builder.add("Q", "Z").build();
        Interactions pairs = Interactions.of(network);
        float[] likest = new Direction().ofEdges(pairs, WORKERS).column("likest_bait");
        Graph graph = network.graph();

        assertThat(likest[graph.arc(0, 3)]).isCloseTo(1 / (float) Math.sqrt(6), within(1e-6f));
        assertThat(likest[graph.arc(2, 4)]).isZero();
        assertThat(likest[graph.arc(1, 5)]).isNaN();
        Prospect prospect = new Prospect(new int[] {0, 3, 4}, new int[] {0, 3, 4, 2});
        assertThat(new Direction().ofMembers(pairs, List.of(prospect), WORKERS).column("log_baits_finding_it"))
                .containsExactly((float) Math.log(3), 0, 0, (float) Math.log(2));
    }

    @Test
    void eachSourceAddsOnlyWhereItKnows() {
        Clues clues = new Clues(
                Stage.EDGE,
                Features.of("x", new float[] {1, 1, 1}),
                Map.of("a", Features.of("y", new float[] {2, Float.NaN, Float.NaN}), "b", Features.of("y", new float[] {
                    1, 1, Float.NaN
                })));
        Coefficients coefficients = new Coefficients(
                Map.of(
                        "edge",
                        Map.of("x", 1.0, "intercept", 0.5),
                        "edge+a",
                        Map.of("x", 10.0, "y", 10.0),
                        "edge+b",
                        Map.of("y", 100.0)),
                List.of());
        assertThat(clues.logits(coefficients)).containsExactly(131.5f, 101.5f, 1.5f);
    }

    @Property(tries = 10, seed = "1")
    void aDecoyKeepsDegreesStrengthsAndBaitsAndLittleElse(@ForAll long seed) {
        Random random = new Random(seed);
        Network.Builder builder = Network.builder();
        for (int edge = 0; edge < 400; edge++) {
            builder.addPulldown("bait" + random.nextInt(40), "prey" + random.nextInt(200), 1 - random.nextDouble());
        }
        Interactions real = Interactions.of(builder.build());
        Interactions decoy = Decoys.of(real, seed);
        Graph graph = decoy.graph();
        int survivors = 0;
        for (int v = 0; v < graph.size(); v++) {
            assertThat(graph.degree(v)).isEqualTo(real.graph().degree(v));
            boolean bait = real.network().names().get(v).startsWith("bait");
            assertThat(IntStream.range(graph.start(v), graph.end(v))).allMatch(arc -> decoy.pulledDown(arc) == bait);
            for (int arc = graph.start(v); arc < graph.end(v); arc++) {
                survivors += real.graph().arc(v, graph.target(arc)) >= 0 ? 1 : 0;
            }
        }
        assertThat(decoy.origins()).containsExactlyInAnyOrder(real.origins());
        assertThat(survivors).isLessThan(graph.arcCount() / 5);
    }

    @Test
    void aDecoyOfAHugeNetworkHasAShareOfItsProteinsWithTheirDegrees() {
        Network.Builder rings = Network.builder();
        IntStream.range(0, 100_000).forEach(v -> rings.number("P" + v));
        IntStream.range(0, 200_000).forEach(i -> rings.add(i / 2, (i / 2 + 1 + i % 2) % 100_000, 1, false));
        Interactions real = Interactions.of(rings.build());
        Interactions decoy = Decoys.of(real, 1);
        assertThat(Decoys.share(real)).isEqualTo(0.25);
        assertThat(decoy.connected()).isBetween(24_000, 26_000);
        assertThat(decoy.graph().arcCount()).isBetween(39 * decoy.connected() / 10, 4 * decoy.connected());
        assertThat(decoy.graph().arcsIn(real.graph())).isLessThan(100);
    }
}
