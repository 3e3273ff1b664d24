package org.pcipg.calling;

import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.pcipg.internal.base.io.Decimals;
import org.pcipg.internal.base.io.InputFile;
import org.pcipg.internal.base.io.Resources;
import org.pcipg.internal.base.io.Row;
import org.pcipg.internal.base.io.Table;
import org.pcipg.internal.base.io.Tsv;
import org.pcipg.io.InputException;
import org.pcipg.io.Source;

/**
 * The fitted numbers of calling, by stage and feature. A stage such as {@code edge} is a logistic regression, and one such
 * as {@code edge+annotations} is what a source of evidence adds to its logit. One such as
 * {@code edge+annotations+templates} is added as well where both sources know the proteins.
 */
public record Coefficients(Map<String, Map<String, Double>> stages, List<Source> sources) {
    public static final String INTERCEPT = "intercept";

    /** Features that 0.2.0 had, and their usual values, at which they join the intercept. */
    private static final Map<String, Double> RETIRED = Map.of("model_cosine", 0.8, "nearest_outsider", 0.5);

    private static final String ANNOTATED = "_annotated";

    public Coefficients {
        stages = Collections.unmodifiableMap(new TreeMap<>(stages));
    }

    /** Returns those in the jar, which were fitted on yeast and human together. */
    public static Coefficients shipped() {
        Stream<Row> rows = Resources.text(Coefficients.class, "coefficients.tsv")
                .lines()
                .map(line -> new Row(0, List.of(line.split("\t", -1))));
        return new Coefficients(parse("coefficients.tsv", rows), List.of());
    }

    /** Reads what {@link #toTable} wrote, in this release or an earlier one. */
    public static Coefficients read(Path path) {
        return InputFile.read(path, 1 << 20, file -> {
            Map<String, Map<String, Double>> stages = parse(file.name(), new Table(file).rows());
            Map<String, Map<String, Double>> shipped = shipped().stages;
            boolean old = stages.containsKey("edge" + ANNOTATED);
            if (old) {
                migrate(stages, shipped);
            }
            shipped.forEach((stage, features) -> {
                Set<String> own = stages.getOrDefault(stage, Map.of()).keySet();
                if (!features.keySet().containsAll(own) || !(old || own.equals(features.keySet()))) {
                    throw file.error("the stage '" + stage + "' must have a coefficient for each of "
                            + String.join(", ", features.keySet()) + ", and no other. Write it with pcipg calibrate");
                }
            });
            return new Coefficients(stages, List.of(file.source("coefficients")));
        });
    }

    private static Map<String, Map<String, Double>> parse(String file, Stream<Row> rows) {
        Map<String, Map<String, Double>> stages = new TreeMap<>();
        rows.filter(row -> !row.isComment() && row.size() > 1 && !row.cell(0).equalsIgnoreCase("stage"))
                .forEach(row -> {
                    double value = Decimals.parse(row.cell(2));
                    if (!(Math.abs(value) < 1e6) || row.size() > 3) {
                        throw InputException.at(file, row.line(), "expected a stage, a feature and a number");
                    }
                    String feature = row.cell(1).toLowerCase(Locale.ROOT);
                    if (stages.computeIfAbsent(row.cell(0).toLowerCase(Locale.ROOT), stage -> new LinkedHashMap<>())
                                    .put(feature, value)
                            != null) {
                        throw InputException.at(
                                file, row.line(), "a second coefficient for " + InputException.quote(feature));
                    }
                });
        return stages;
    }

    /** In 0.2.0 annotations had whole regressions of their own, and nothing decided members. */
    private static void migrate(Map<String, Map<String, Double>> stages, Map<String, Map<String, Double>> shipped) {
        for (Map<String, Double> features : stages.values()) {
            RETIRED.forEach((name, usual) -> {
                features.merge(INTERCEPT, usual * features.getOrDefault(name, 0.0), Double::sum);
                features.remove(name);
            });
        }
        for (String stage : List.of("edge", "complex")) {
            Map<String, Double> annotated = stages.remove(stage + ANNOTATED);
            if (annotated != null) {
                stages.put(stage + "+annotations", difference(annotated, stages.getOrDefault(stage, Map.of())));
            }
        }
        shipped.forEach(stages::putIfAbsent);
    }

    /** Returns what must be added to one regression's logit to give another's. */
    public static Map<String, Double> difference(Map<String, Double> whole, Map<String, Double> part) {
        Map<String, Double> rest = new LinkedHashMap<>(whole);
        part.forEach((feature, value) -> rest.merge(feature, -value, Double::sum));
        return rest;
    }

    /** Returns a table of stage, feature and coefficient. */
    public String toTable() {
        Tsv table = new Tsv("stage", "feature", "coefficient");
        stages.forEach((stage, features) -> features.forEach((feature, value) -> table.row(stage, feature, value)));
        return table.toString();
    }

    /** Returns these coefficients with one stage's replaced. */
    public Coefficients with(String stage, Map<String, Double> features) {
        Map<String, Map<String, Double>> changed = new TreeMap<>(stages);
        changed.put(stage, features);
        return new Coefficients(changed, List.of());
    }

    /** Whether any stage listens to a source of evidence. */
    public boolean uses(String evidence) {
        return stages.keySet().stream().anyMatch(stage -> stage.endsWith("+" + evidence));
    }
}
