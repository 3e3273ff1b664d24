package org.pcipg.bench;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.pcipg.calibration.Example;
import org.pcipg.calling.Candidate;
import org.pcipg.evaluation.Scores;

/** Matched F1 and MMR by method and network, averaged over whatever seeds were added. */
final class Results {
    private final Map<String, Map<String, List<double[]>>> rows = new LinkedHashMap<>();

    void add(String method, String network, double matchedF1, double mmr) {
        rows.computeIfAbsent(method, key -> new HashMap<>())
                .computeIfAbsent(network, key -> new ArrayList<>())
                .add(new double[] {matchedF1, mmr});
    }

    void add(String method, String network, Scores scores) {
        add(method, network, scores.matchedF1(), scores.mmr());
    }

    /** Adds a row from ranked candidates for each of {@link Data#ALL}. */
    void add(String method, List<Example> examples, List<List<Candidate>> ranked) {
        for (int n = 0; n < examples.size(); n++) {
            add(method, Data.ALL.get(n), examples.get(n).score(ranked.get(n)));
        }
    }

    void printByNetwork() {
        Bench.print(
                "%n| | yeast mean | yeast MMR | %s |%n|%s",
                String.join(" | ", Data.ALL), "---|".repeat(Data.ALL.size() + 3));
        rows.forEach((method, row) -> Bench.print(
                "| %s | %s | %s | %s |",
                method,
                mean(row, Data.YEAST, 0),
                mean(row, Data.YEAST, 1),
                Data.ALL.stream().map(network -> mean(row, List.of(network), 0)).collect(joining(" | "))));
    }

    void printFor(String network) {
        Bench.print("%n| %s | matched F1 | MMR |%n|---|---|---|", network);
        rows.forEach((method, row) -> Bench.print(
                "| %s | %s | %s |", method, mean(row, List.of(network), 0), mean(row, List.of(network), 1)));
    }

    private static String mean(Map<String, List<double[]>> row, List<String> networks, int figure) {
        if (!row.keySet().containsAll(networks)) {
            return "";
        }
        double mean = networks.stream()
                .flatMap(network -> requireNonNull(row.get(network)).stream())
                .mapToDouble(pair -> pair[figure])
                .average()
                .orElseThrow();
        return String.format(Locale.ROOT, "%.3f", mean);
    }
}
