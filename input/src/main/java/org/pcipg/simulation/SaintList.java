package org.pcipg.simulation;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import org.pcipg.io.files.Tsv;

/**
 * Spectral counts, scored and written in the columns of SAINTexpress's {@code list.txt}. The score is simpler than
 * SAINT's: the posterior of two Poisson means, the controls' and the prey's own, averaged over the replicates.
 */
final class SaintList {
    private static final double PRIOR_ODDS = 0.1;
    private static final double LEAST_BACKGROUND = 0.3;
    private static final double LEAST_ENRICHMENT = 5;

    /** A prey's counts in each replicate of a bait, and in each control. */
    record Detection(String bait, String prey, int[] counts, int[] controls) {
        double background() {
            return Math.max(LEAST_BACKGROUND, mean(controls));
        }

        DoubleStream logOdds() {
            double signal = Math.max(LEAST_ENRICHMENT * background(), mean(counts));
            return Arrays.stream(counts)
                    .mapToDouble(
                            n -> Math.log(PRIOR_ODDS) + n * Math.log(signal / background()) - signal + background());
        }

        DoubleStream probabilities() {
            return logOdds().map(odds -> 1 / (1 + Math.exp(-odds)));
        }

        double score() {
            return probabilities().average().orElseThrow();
        }
    }

    private SaintList() {}

    static String of(List<Detection> detections) {
        Map<Double, Double> rates = falseDiscoveryRates(detections);
        Tsv table =
                new Tsv(("Bait Prey PreyGene Spec SpecSum AvgSpec NumReplicates ctrlCounts AvgP MaxP TopoAvgP TopoMaxP"
                                + " SaintScore logOddsScore FoldChange BFDR boosted_by")
                        .split(" ", -1));
        for (Detection d : detections) {
            BigDecimal score = rounded(d.score());
            BigDecimal best = rounded(d.probabilities().max().orElseThrow());
            table.row(
                    d.bait + "_bait",
                    "ACC_" + d.prey,
                    d.prey,
                    joined(d.counts),
                    Arrays.stream(d.counts).sum(),
                    rounded(mean(d.counts)),
                    d.counts.length,
                    joined(d.controls),
                    score,
                    best,
                    score,
                    best,
                    score,
                    rounded(d.logOdds().average().orElseThrow()),
                    rounded(mean(d.counts) / d.background()),
                    rounded(requireNonNull(rates.get(d.score()))),
                    "");
        }
        return table.toString();
    }

    /** For each score, the expected share of false pairs among those that score higher. */
    private static Map<Double, Double> falseDiscoveryRates(List<Detection> detections) {
        Map<Double, Double> rates = new HashMap<>();
        double wrong = 0;
        int higher = 0;
        List<Double> scores = detections.stream().map(Detection::score).toList();
        for (double score : scores.stream().sorted(Comparator.reverseOrder()).toList()) {
            rates.putIfAbsent(score, wrong / Math.max(1, higher++));
            wrong += 1 - score;
        }
        return rates;
    }

    private static double mean(int[] counts) {
        return Arrays.stream(counts).average().orElseThrow();
    }

    private static String joined(int[] counts) {
        return Arrays.stream(counts).mapToObj(Integer::toString).collect(joining("|"));
    }

    private static BigDecimal rounded(double value) {
        return BigDecimal.valueOf(value).setScale(2, RoundingMode.HALF_UP);
    }
}
