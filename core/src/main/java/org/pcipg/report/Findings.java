package org.pcipg.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.statistics.descriptive.Quantile;
import org.pcipg.export.Fields;
import org.pcipg.export.Listed;
import org.pcipg.graph.Graph;
import org.pcipg.io.Decimals;
import org.pcipg.network.Names;
import org.pcipg.network.Network;
import org.pcipg.network.Overlaps;
import org.pcipg.run.StoredRun;

/** The data of the plots of analyses, by the analysis's name. One that was not run has empty lists. */
final class Findings {
    private Findings() {}

    static Fields of(StoredRun run, List<Listed> complexes) {
        return new Fields()
                .with("coherence", coherence(run))
                .with("conservation", conservation(run))
                .with("modules", modules(run, complexes))
                .with("variant", variant(run));
    }

    /** Returns a cell's number, or NaN. */
    static double number(Map<String, String> row, String column) {
        return Decimals.parse(row.getOrDefault(column, ""));
    }

    private static Fields coherence(StoredRun run) {
        List<Fields> boxes = new ArrayList<>();
        grouped(run.table("coherence.tsv"), "group").forEach((group, rows) -> {
            for (String domain : List.of("bp", "mf", "cc")) {
                double[] scores = rows.stream()
                        .mapToDouble(row -> number(row, domain))
                        .filter(Double::isFinite)
                        .toArray();
                if (scores.length > 0) {
                    boxes.add(box(scores).with("group", group).with("domain", domain.toUpperCase(Locale.ROOT)));
                }
            }
        });
        List<Fields> tests = run.table("coherence-tests.tsv").stream()
                .map(row -> new Fields()
                        .texts(row, "domain", "group", "control", "circular")
                        .numbers(row, "p_value"))
                .toList();
        return new Fields().with("boxes", boxes).with("tests", tests);
    }

    private static Fields box(double[] scores) {
        Quantile quantile =
                Quantile.withDefaults().with(Quantile.EstimationMethod.HF7).withCopy(true);
        return new Fields()
                .with("sets", scores.length)
                .rounded("mean", Arrays.stream(scores).average().orElseThrow())
                .with(
                        "percentiles",
                        DoubleStream.of(quantile.evaluate(scores, 0.05, 0.25, 0.5, 0.75, 0.95))
                                .boxed()
                                .toList());
    }

    private static Fields conservation(StoredRun run) {
        List<Fields> proteins = run.table("conservation.tsv").stream()
                .filter(row -> !"(pooled)".equals(row.get("protein")) && Double.isFinite(number(row, "p_value")))
                .map(row ->
                        new Fields().texts(row, "protein").numbers(row, "key_mean", "other_mean", "p_value", "q_value"))
                .toList();
        return new Fields().with("proteins", proteins);
    }

    /** Each module is shown with the complex that it matches best, if any. */
    private static Fields modules(StoredRun run, List<Listed> complexes) {
        Names names = run.prediction().network().names();
        Overlaps overlaps =
                new Overlaps(complexes.stream().map(Listed::proteins).toList());
        List<Fields> leaves = new ArrayList<>();
        grouped(run.table("modules.tsv"), "module").forEach((module, rows) -> {
            int[] members = rows.stream()
                    .mapToInt(row -> names.find(row.getOrDefault("protein", "")))
                    .toArray();
            String match = overlaps.closest(members)
                    .filter(overlap -> overlap.affinity() >= Overlaps.MATCH)
                    .map(overlap -> complexes.get(overlap.index()).id())
                    .orElse("");
            leaves.add(
                    new Fields().with("id", module).with("size", members.length).with("complex", match));
        });
        List<Fields> merges = run.table("modules-tree.tsv").stream()
                .map(row -> new Fields().texts(row, "node", "left", "right").numbers(row, "height"))
                .toList();
        return new Fields().with("leaves", leaves).with("merges", merges);
    }

    private static Fields variant(StoredRun run) {
        Network network = run.prediction().network();
        List<Map<String, String>> rows = run.table("variant.tsv");
        List<Fields> variants = new ArrayList<>();
        grouped(rows, "protein").forEach((name, pairs) -> {
            int protein = network.names().find(name);
            Graph graph = network.graph();
            List<Fields> changes = pairs.stream()
                    .filter(row -> !"none".equals(row.get("change")))
                    .map(row -> new Fields().texts(row, "partner", "change").numbers(row, "q_value"))
                    .toList();
            int[] measured = IntStream.range(graph.start(protein), graph.end(protein))
                    .boxed()
                    .sorted(Comparator.comparingDouble(arc -> -network.strength(arc)))
                    .mapToInt(graph::target)
                    .toArray();
            variants.add(new Fields()
                    .with("protein", name)
                    .with("measured", measured)
                    .with("changes", changes));
        });
        List<Fields> quantiles = run.table("variant-quantiles.tsv").stream()
                .map(row -> new Fields().numbers(row, "quantile", "jaccard", "jaccard_between_seeds"))
                .toList();
        return new Fields().with("proteins", variants).with("quantiles", quantiles);
    }

    /** Groups rows by a cell, in their order. Those where it is empty are left out. */
    static Map<String, List<Map<String, String>>> grouped(List<Map<String, String>> rows, String column) {
        Map<String, List<Map<String, String>>> groups = new LinkedHashMap<>();
        rows.forEach(row -> groups.computeIfAbsent(row.getOrDefault(column, ""), key -> new ArrayList<>())
                .add(row));
        groups.remove("");
        return groups;
    }
}
