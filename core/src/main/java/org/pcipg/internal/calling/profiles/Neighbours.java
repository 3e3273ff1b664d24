package org.pcipg.internal.calling.profiles;

import java.util.Arrays;
import java.util.List;
import org.pcipg.internal.base.parallel.Workers;
import org.pcipg.network.Network;

/** Makes a network of the pairs that elute most alike. Every protein keeps its best partner, so none drops out. */
final class Neighbours {
    private static final double PAIRS_PER_PROTEIN = 3;

    /** A pair is judged above this share of its ends' usual likeness, and loses so much for each e-fold gap in abundance. */
    private static final double USUAL = 0.85;

    private static final double GAP = 0.07;

    private static final double WEAKEST = 0.05;

    private Neighbours() {}

    static Network.Builder pairs(Similarity similarity, List<String> names, Workers workers) {
        List<int[]> near = workers.map(names.size(), similarity::nearest);
        List<double[]> scores = workers.map(names.size(), u -> scores(similarity, u, near.get(u)));
        double[] sorted = scores.stream().flatMapToDouble(Arrays::stream).toArray();
        Arrays.sort(sorted);
        // Most pairs were met from both ends.
        int wanted = Math.max(1, Math.min(sorted.length / 2, (int) (2 * PAIRS_PER_PROTEIN * names.size())));
        Network.Builder builder = Network.builder();
        for (int u = 0; u < names.size(); u++) {
            double[] own = scores.get(u);
            double best = Arrays.stream(own).max().orElse(0);
            for (int i = 0; i < own.length; i++) {
                double above = own[i] - sorted[sorted.length - wanted];
                if (above > 0 || own[i] == best) {
                    builder.add(
                            names.get(u),
                            names.get(near.get(u)[i]),
                            WEAKEST + (1 - WEAKEST) * Math.tanh(2 * Math.max(0, above)));
                }
            }
        }
        return builder;
    }

    private static double[] scores(Similarity similarity, int u, int[] others) {
        double[] scores = new double[others.length];
        for (int i = 0; i < scores.length; i++) {
            double[] features = similarity.of(u, others[i]);
            scores[i] = features[0] - USUAL * features[1] - GAP * features[3];
        }
        return scores;
    }
}
