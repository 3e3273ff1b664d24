package org.pcipg.internal.calling.profiles;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.pcipg.calling.Coefficients;
import org.pcipg.internal.base.graph.Graph;
import org.pcipg.internal.base.parallel.Workers;
import org.pcipg.internal.calling.calibration.Regression;
import org.pcipg.internal.calling.evidence.Features;
import org.pcipg.internal.calling.evidence.Observations;
import org.pcipg.network.Network;

/**
 * Eluting together, beside a network that was measured in another way. Experiments differ too much for one scale, so the
 * network sets it. A regression tells the best edges of the proteins that have the most cohesive ones from random pairs of
 * the same proteins. The one feature is its verdict, from -1 to 1, and 0 where nothing is known. A protein gives one edge,
 * so that the ribosome does not set the scale.
 */
final class ProfilesBeside extends Coelution {
    private static final int FEWEST_EXAMPLES = 500;

    private final Map<String, Double> scale;

    ProfilesBeside(Similarity similarity, Network network, Workers workers) {
        super(similarity);
        Observations plain = Observations.of(network, List.of(), workers);
        float[] logits = plain.ofEdges().logits(Coefficients.shipped());
        Graph graph = plain.pairs().graph();
        int[] reverse = graph.reverseArcs();
        int[] arcs = IntStream.range(0, graph.size())
                .mapToObj(v -> IntStream.range(graph.start(v), graph.end(v))
                        .boxed()
                        .max(Comparator.comparingDouble(arc -> logits[arc])))
                .flatMap(Optional::stream)
                .sorted(Comparator.comparingDouble(arc -> -logits[arc]))
                .limit(Math.max(FEWEST_EXAMPLES, graph.size() / 3))
                .mapToInt(arc -> arc)
                .toArray();
        SplittableRandom random = new SplittableRandom(1);
        List<double[]> rows = new ArrayList<>();
        List<Regression.Label> labels = new ArrayList<>();
        for (int arc : arcs) {
            int u = graph.target(reverse[arc]);
            int stranger = graph.target(arcs[random.nextInt(arcs.length)]);
            if (stranger != u) {
                labels.add(new Regression.Label(rows.size(), 1, 1));
                labels.add(new Regression.Label(rows.size() + 1, 0, 1));
                rows.add(similarity.of(u, graph.target(arc)));
                rows.add(similarity.of(u, stranger));
            }
        }
        scale = Regression.fit(Set.of(), List.of(new Regression.Sample(Features.of(Similarity.NAMES, rows), labels)))
                .orElse(Map.of());
    }

    @Override
    public String name() {
        return ProfileTable.ROLE;
    }

    @Override
    Features judged(Features likeness) {
        float[] ratios = likeness.logits(scale);
        for (int row = 0; row < ratios.length; row++) {
            ratios[row] = Float.isNaN(ratios[row]) ? 0 : (float) Math.tanh(ratios[row] / 2);
        }
        return Features.of("coelution", ratios);
    }
}
