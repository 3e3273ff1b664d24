package org.pcipg.calling;

import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.pcipg.io.InputException;
import org.pcipg.io.Source;
import org.pcipg.io.files.Decimals;
import org.pcipg.io.files.InputFile;
import org.pcipg.io.files.Resources;
import org.pcipg.io.files.Row;
import org.pcipg.io.files.Table;
import org.pcipg.io.files.Tsv;

/**
 * The fitted numbers of calling, by stage and term. Each stage is one logistic regression. A term such as {@code
 * annotations.term_cosine} is what a source of evidence adds to it.
 */
public record Coefficients(Map<String, Map<String, Double>> stages, List<Source> sources) {
    public static final String INTERCEPT = "intercept";

    /** What stages and terms were called up to 0.3.0. */
    private static final Map<String, String> FORMERLY =
            Map.of("seed", "complex", "confidence", "selected", "seed_logit", "logit");

    /** Features that 0.2.0 had, and their usual values, at which they join the intercept. */
    private static final Map<String, Double> RETIRED = Map.of("model_cosine", 0.8, "nearest_outsider", 0.5);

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
        return read(path, note -> {});
    }

    /** The same, and tells {@code notes} if an earlier release wrote it. */
    public static Coefficients read(Path path, Consumer<String> notes) {
        return InputFile.read(path, 1 << 20, file -> {
            Map<String, Map<String, Double>> stored = parse(file.name(), new Table(file).rows());
            boolean earlier = stored.containsKey("complex");
            Map<String, Map<String, Double>> stages = new TreeMap<>(shipped().stages);
            stages.replaceAll((stage, ours) -> {
                Map<String, Double> own =
                        earlier ? carriedOver(stored, stage, ours) : stored.getOrDefault(stage, Map.of());
                if (!own.keySet().equals(ours.keySet())) {
                    throw file.error("the stage '" + stage + "' must have a coefficient for each of "
                            + String.join(", ", ours.keySet()) + ", and no other. Write it with pcipg calibrate");
                }
                return own;
            });
            if (earlier) {
                notes.accept("Warning: an earlier release fitted " + file.name()
                        + ". Its terms are used where their features"
                        + " live on, and ours for the rest. Please calibrate again");
            }
            return new Coefficients(stages, List.of(file.source("coefficients")));
        });
    }

    /**
     * Returns a stage's terms from a table of 0.2.0 or 0.3.0, which kept each source's in a stage of their own. An intercept
     * holds only together with all of its features. So do a source's corrections to them, which therefore never carry over.
     */
    private static Map<String, Double> carriedOver(
            Map<String, Map<String, Double>> stored, String stage, Map<String, Double> ours) {
        String formerStage = FORMERLY.getOrDefault(stage, stage);
        Map<String, Double> plain = stored.getOrDefault(formerStage, Map.of());
        Map<String, Double> former = new HashMap<>(plain);
        RETIRED.forEach((term, usual) ->
                former.computeIfPresent(INTERCEPT, (name, sum) -> sum + usual * plain.getOrDefault(term, 0.0)));
        former.keySet().removeAll(RETIRED.keySet());
        if (!ours.keySet().stream()
                .map(term -> FORMERLY.getOrDefault(term, term))
                .toList()
                .containsAll(former.keySet())) {
            former.remove(INTERCEPT);
        }
        stored.forEach((name, terms) -> terms.forEach((term, value) -> {
            String source = name.replace("_annotated", "+annotations");
            if (source.startsWith(formerStage + "+") && !plain.containsKey(term)) {
                former.put(source.substring(formerStage.length() + 1) + "." + term, value);
            }
        }));
        Map<String, Double> terms = new LinkedHashMap<>(ours);
        terms.replaceAll((term, value) -> former.getOrDefault(FORMERLY.getOrDefault(term, term), value));
        return terms;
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

    /** Whether a term is one that a source of evidence adds, such as {@code annotations.term_cosine}. */
    public static boolean isOfSource(String term) {
        return term.contains(".");
    }
}
