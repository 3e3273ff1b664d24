package org.pcipg.calling.profiles;

import java.util.List;
import org.pcipg.network.Network;
import org.pcipg.parallel.Workers;

/** Makes a network of the pairs that elute most alike. Every protein keeps its best partner, so none drops out. */
final class Neighbours {
    private static final double PAIRS_PER_PROTEIN = 3;

    /** A pair is judged above this share of its ends' usual likeness, and loses so much for each e-fold gap in abundance. */
    private static final double USUAL = 0.85;

    private static final double GAP = 0.07;

    private static final double WEAKEST = 0.05;

    private record Pair(int u, int v, double score) {}

    private Neighbours() {}

    static Network.Builder pairs(Similarity similarity, List<String> names, Workers workers) {
        List<List<Pair>> near = workers.map(names.size(), u -> near(similarity, u));
        double[] scores = near.stream().flatMap(List::stream).mapToDouble(Pair::score).sorted().toArray();
        // Most pairs were met from both ends.
        int wanted = Math.max(1, Math.min(scores.length / 2, (int) (2 * PAIRS_PER_PROTEIN * names.size())));
        Network.Builder builder = Network.builder();
        for (List<Pair> pairs : near) {
            double best = pairs.stream().mapToDouble(Pair::score).max().orElse(0);
            for (Pair pair : pairs) {
                double above = pair.score - scores[scores.length - wanted];
                if (above > 0 || pair.score == best) {
                    builder.add(names.get(pair.u), names.get(pair.v), WEAKEST + (1 - WEAKEST) * Math.tanh(2 * Math.max(0, above)));
                }
            }
        }
        return builder;
    }

    private static List<Pair> near(Similarity similarity, int u) {
        return similarity.elutions().stream()
                .flatMapToInt(elution -> elution.nearest(u))
                .distinct()
                .mapToObj(v -> {
                    double[] features = similarity.of(u, v);
                    return new Pair(u, v, features[0] - USUAL * features[1] - GAP * features[3]);
                })
                .toList();
    }
}
