package org.pcipg.report.page;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.pcipg.io.files.Fields;
import org.pcipg.model.Fit;
import org.pcipg.network.Network;
import org.pcipg.run.Prediction;
import org.pcipg.view.Listed;

/** The data of the plots that every run has. They count all its complexes, whether or not the page holds them. */
final class Distributions {
    private static final int CONFIDENCE_BINS = 20;
    private static final int MAX_LOSSES = 500;

    private Distributions() {}

    static Fields of(Prediction prediction, List<Listed> complexes) {
        int largest = complexes.stream()
                .mapToInt(complex -> complex.proteins().length)
                .max()
                .orElse(0);
        Map<String, int[]> sizes = new TreeMap<>();
        Map<String, int[]> confidences = new TreeMap<>();
        for (Listed complex : complexes) {
            int bin = Math.min(CONFIDENCE_BINS - 1, (int)
                    (CONFIDENCE_BINS * complex.complex().confidence()));
            sizes.computeIfAbsent(complex.status(), status -> new int[largest + 1])[complex.proteins().length]++;
            confidences.computeIfAbsent(complex.status(), status -> new int[CONFIDENCE_BINS])[bin]++;
        }
        Network network = prediction.network();
        float[] losses = prediction.model().ifKnown().map(Fit::losses).orElse(new float[0]);
        return new Fields()
                .with("sizes", sizes)
                .with("confidences", confidences)
                .with("losses", losses(losses))
                .with("strengths", network.weighted() ? Strengths.of(network) : null);
    }

    private static List<Fields> losses(float[] losses) {
        int stride = 1 + losses.length / MAX_LOSSES;
        return IntStream.range(0, losses.length)
                .filter(step -> step % stride == 0 || step == losses.length - 1)
                .mapToObj(step -> new Fields().with("step", step + 1).with("loss", (double) losses[step]))
                .toList();
    }
}
