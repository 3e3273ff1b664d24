package org.pcipg.comparison;

import static org.pcipg.calling.results.Fractionation.total;
import static org.pcipg.comparison.Noise.median;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pcipg.io.InputException;

/** Brings a run to the fractions and the scale of the baseline's first, on the view that most proteins did not change. */
final class Alignment {
    /** Drifts are averaged over so many fractions each way, as a sudden one would cut notches into every peak. */
    private static final int SMOOTHED = 5;

    /** A protein that both runs have: where it peaks in the reference, how much later in the run, and its ratio of amounts. */
    private record Anchor(double peak, double drift, double ratio) {}

    private Alignment() {}

    /** Takes, for each protein of the reference, its number in the run. */
    static List<float[]> of(List<float[]> run, List<float[]> reference, int[] twins) {
        int fractions = fractions(reference);
        double stretch = (double) fractions(run) / fractions;
        List<Anchor> anchors = new ArrayList<>();
        for (int u = 0; u < reference.size(); u++) {
            float[] own = reference.get(u);
            float[] twin = twins[u] < 0 ? new float[0] : run.get(twins[u]);
            if (total(own) > 0 && total(twin) > 0) {
                anchors.add(new Anchor(peak(own), peak(twin) - stretch * peak(own), total(own) / total(twin)));
            }
        }
        if (anchors.isEmpty()) {
            throw new InputException("two of the fractionations have no protein in common, so they cannot be compared");
        }
        double[] drifts = new double[fractions];
        Arrays.setAll(drifts, f -> drift(anchors, f));
        double[] edges = new double[fractions + 1];
        for (int f = 1; f < fractions; f++) {
            DoubleStream around = Arrays.stream(drifts, Math.max(0, f - SMOOTHED), Math.min(fractions, f + SMOOTHED));
            edges[f] = Math.max(edges[f - 1], stretch * f + around.average().orElse(0));
        }
        edges[fractions] = Double.MAX_VALUE;
        double scale = median(anchors.stream().mapToDouble(Anchor::ratio));
        return run.stream().map(amounts -> rebinned(amounts, edges, scale)).toList();
    }

    /** The median of the proteins that peak nearest to a fraction: a tenth of them, and at least 100. */
    private static double drift(List<Anchor> anchors, int fraction) {
        anchors.sort(Comparator.comparingDouble(anchor -> Math.abs(anchor.peak - fraction - 0.5)));
        Stream<Anchor> nearest = anchors.stream().limit(Math.max(100, anchors.size() / 10));
        return median(nearest.mapToDouble(Anchor::drift));
    }

    /** Shares out the amounts between new edges, so that none is lost. */
    private static float[] rebinned(float[] amounts, double[] edges, double scale) {
        float[] rebinned = new float[amounts.length == 0 ? 0 : edges.length - 1];
        for (int f = 0; f < rebinned.length; f++) {
            for (int old = (int) edges[f]; old < Math.min(amounts.length, edges[f + 1]); old++) {
                double share = Math.min(old + 1, edges[f + 1]) - Math.max(old, edges[f]);
                rebinned[f] += (float) (scale * share * amounts[old]);
            }
        }
        return rebinned;
    }

    /** The centre of the five fractions around the highest. Fraction f spans f to f + 1. */
    private static double peak(float[] amounts) {
        int top = IntStream.range(0, amounts.length).reduce(0, (best, f) -> amounts[f] > amounts[best] ? f : best);
        int first = Math.max(0, top - 2);
        float[] near = Arrays.copyOfRange(amounts, first, top + 3);
        DoubleStream moments = IntStream.range(0, near.length).mapToDouble(f -> near[f] * (f + 0.5));
        return first + moments.sum() / total(near);
    }

    private static int fractions(List<float[]> run) {
        return run.stream().mapToInt(amounts -> amounts.length).max().orElse(0);
    }
}
