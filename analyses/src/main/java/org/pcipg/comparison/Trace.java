package org.pcipg.comparison;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;
import org.pcipg.calling.results.Fractionation;

/**
 * A protein's elution in one run, or its mean over several. Its level is the log2 of its total plus the limit of detection.
 * By fraction it has the share that has eluted so far, unless it was not seen.
 */
record Trace(double level, double[] eluted) {
    /** The ways in which two traces differ. Each is NaN where it needs a shape that one of them lacks. */
    enum Gap {
        AMOUNT(0.3),
        /** How far the protein travelled on average, as a share of all the fractions: the earth mover's distance. */
        DISTANCE(0.01),
        /** How much of it moved. This sees a second peak, however near. */
        SHARE(0.1);

        /** Replicates that agree better than this do so by luck. */
        final double leastNoise;

        Gap(double leastNoise) {
            this.leastNoise = leastNoise;
        }

        /** A move of one fraction does not count, as no alignment is finer than that. */
        double between(Trace a, Trace b) {
            if (this == AMOUNT || !a.isSeen() || !b.isSeen()) {
                return this == AMOUNT ? Math.abs(a.level - b.level) : Double.NaN;
            }
            double distance = 0;
            double later = 0;
            double earlier = 0;
            for (int f = 1; f < a.eluted.length; f++) {
                distance += Math.max(0, a.eluted[f - 1] - b.eluted[f]) + Math.max(0, b.eluted[f - 1] - a.eluted[f]);
                later = Math.max(later, a.eluted[f - 1] - b.eluted[f]);
                earlier = Math.max(earlier, b.eluted[f - 1] - a.eluted[f]);
            }
            return this == SHARE ? later + earlier : distance / a.eluted.length;
        }

        /** The sum of the replicates' squared gaps from their mean. It is NaN if several were made and only one has a shape. */
        double squares(List<Trace> runs, Trace mean) {
            DoubleStream squares = runs.stream().mapToDouble(run -> Math.pow(between(run, mean), 2));
            DoubleSummaryStatistics known = squares.filter(Double::isFinite).summaryStatistics();
            return known.getCount() < Math.min(2, runs.size()) ? Double.NaN : known.getSum();
        }
    }

    /** Returns a protein's trace in each run. It is -1 if none has it. */
    static List<Trace> of(List<List<float[]>> runs, int protein, double limit) {
        List<Trace> traces = new ArrayList<>();
        for (List<float[]> run : runs) {
            double total = protein < 0 ? 0 : Fractionation.total(run.get(protein));
            double[] eluted = new double[total > 0 ? run.get(protein).length : 0];
            Arrays.setAll(eluted, f -> (f > 0 ? eluted[f - 1] : 0) + run.get(protein)[f] / total);
            traces.add(new Trace(Math.log(total + limit) / Math.log(2), eluted));
        }
        return traces;
    }

    static Trace mean(List<Trace> traces) {
        List<Trace> seen = traces.stream().filter(Trace::isSeen).toList();
        double[] eluted = new double[seen.isEmpty() ? 0 : seen.get(0).eluted.length];
        seen.forEach(trace -> Arrays.setAll(eluted, f -> eluted[f] + trace.eluted[f] / seen.size()));
        return new Trace(traces.stream().mapToDouble(Trace::level).average().orElse(0), eluted);
    }

    boolean isSeen() {
        return eluted.length > 0;
    }

    double centre() {
        return isSeen() ? eluted.length - DoubleStream.of(eluted).sum() : Double.NaN;
    }

    /** How much of it elutes where another trace does. */
    double under(Trace other) {
        double overlap = 0;
        for (int f = 1; f < Math.min(eluted.length, other.eluted.length); f++) {
            overlap += Math.min(eluted[f] - eluted[f - 1], other.eluted[f] - other.eluted[f - 1]);
        }
        return Math.pow(2, level) * overlap;
    }
}
