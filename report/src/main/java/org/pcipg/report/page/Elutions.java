package org.pcipg.report.page;

import java.util.Arrays;
import java.util.List;
import org.pcipg.calling.results.Grounds;
import org.pcipg.io.files.Fields;
import org.pcipg.view.Listed;

/** The elution profiles of the members of the page's complexes, each as percentages of its highest value. */
final class Elutions {
    /** Longer profiles are drawn by the highest value in each of so many stretches. */
    private static final int MOST_POINTS = 200;

    private Elutions() {}

    static List<Fields> of(Grounds grounds, List<Listed> complexes) {
        int[] members = complexes.stream()
                .flatMapToInt(complex -> Arrays.stream(complex.proteins()))
                .distinct()
                .sorted()
                .toArray();
        return grounds.traces().stream().map(one -> of(one, members)).toList();
    }

    private static Fields of(Grounds.Traces experiment, int[] members) {
        Fields traces = new Fields();
        int fractions = 0;
        for (int protein : members) {
            float[] amounts = experiment.amounts().get(protein);
            if (amounts.length > 0) {
                fractions = amounts.length;
                traces.with(Integer.toString(protein), percentages(amounts));
            }
        }
        return new Fields()
                .with("name", experiment.experiment())
                .with("fractions", experiment.fractionLabels().isEmpty() ? fractions : experiment.fractionLabels())
                .with("traces", traces);
    }

    /** They are rounded down, so that only the peak has 100. JSON takes them in Base64. */
    static byte[] percentages(float[] amounts) {
        double[] points = new double[Math.min(MOST_POINTS, amounts.length)];
        for (int f = 0; f < amounts.length; f++) {
            int point = (int) ((long) f * points.length / amounts.length);
            points[point] = Math.max(points[point], amounts[f]);
        }
        double highest = Arrays.stream(points).max().orElse(1);
        byte[] percentages = new byte[points.length];
        for (int i = 0; i < points.length; i++) {
            percentages[i] = (byte) (100 * (points[i] / highest));
        }
        return percentages;
    }
}
