package org.pcipg.bench;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.pcipg.Pcipg;
import org.pcipg.calibration.Calibration;
import org.pcipg.calibration.Example;
import org.pcipg.calling.Candidate;
import org.pcipg.calling.Selection;
import org.pcipg.io.Decimals;
import org.pcipg.io.Row;
import org.pcipg.parallel.Workers;

/** The default profile beside its rivals and chance, and its confidence beside what it means. */
final class Accuracy {
    private final Data data;
    private final Results results = new Results();

    /** By species and tenth of confidence: how many sets, and how many of them match a curated complex. */
    private final int[][][] tenths = new int[2][10][2];

    Accuracy(Data data) {
        this.data = data;
    }

    void run() {
        try (Workers workers = new Workers()) {
            for (int seed = 1; seed <= Data.SEEDS; seed++) {
                List<Example> annotated = data.examples(new Pcipg().seed(seed), true);
                List<Example> plain =
                        annotated.stream().map(Example::withoutAnnotations).toList();
                List<List<Candidate>> validated = Calibration.crossValidate(plain, workers);
                results.add("pcipg, other species", plain, Data.acrossSpecies(plain, workers));
                results.add("pcipg, cross-validated", plain, validated);
                results.add("pcipg with GO, other species", annotated, Data.acrossSpecies(annotated, workers));
                results.add("pcipg with GO, cross-validated", annotated, Calibration.crossValidate(annotated, workers));
                for (int n = 0; n < plain.size(); n++) {
                    results.add(
                            "pcipg, names shuffled",
                            Data.ALL.get(n),
                            plain.get(n).score(shuffled(validated.get(n), plain.get(n), seed)));
                    count(plain.get(n), validated.get(n), tenths[n < Data.YEAST.size() ? 0 : 1]);
                }
            }
        }
        for (Row peer : data.peers()) {
            results.add(
                    peer.cell(2) + (peer.cell(3).equals("yes") ? " (uses GO)" : ""),
                    peer.cell(0),
                    Decimals.parse(peer.cell(5)),
                    Decimals.parse(peer.cell(6)));
        }
        results.printByNetwork();
        Bench.print(
                "%n| confidence | yeast: share that match | sets | human: share that match | sets |%n|---|---|---|---|---|");
        for (int t = 0; t < 10; t++) {
            int[] yeast = tenths[0][t];
            int[] human = tenths[1][t];
            Bench.print(
                    "| %.1f–%.1f | %.2f | %d | %.2f | %d |",
                    t / 10.0,
                    (t + 1) / 10.0,
                    (double) yeast[1] / yeast[0],
                    yeast[0] / Data.SEEDS,
                    (double) human[1] / human[0],
                    human[0] / Data.SEEDS);
        }
    }

    private static List<Candidate> shuffled(List<Candidate> ranked, Example example, long seed) {
        List<Integer> dealt = new ArrayList<>(
                IntStream.range(0, example.evidence().network().size()).boxed().toList());
        Collections.shuffle(dealt, new Random(seed));
        return ranked.stream()
                .map(c -> new Candidate(
                        Arrays.stream(c.members()).map(dealt::get).sorted().toArray(), c.confidence()))
                .toList();
    }

    private static void count(Example example, List<Candidate> ranked, int[][] bins) {
        for (Candidate candidate : Selection.distinct(ranked)) {
            int[] bin = bins[Math.min(9, (int) (10 * candidate.confidence()))];
            bin[0]++;
            bin[1] += example.curation().matches(candidate.members()) ? 1 : 0;
        }
    }
}
