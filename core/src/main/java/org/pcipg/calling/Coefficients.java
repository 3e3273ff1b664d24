package org.pcipg.calling;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Stream;
import org.pcipg.io.Decimals;
import org.pcipg.io.InputException;
import org.pcipg.io.InputFile;
import org.pcipg.io.Resources;
import org.pcipg.io.Row;
import org.pcipg.io.Source;
import org.pcipg.io.Table;
import org.pcipg.io.Tsv;

/** The fitted numbers of calling: for each {@link Stage}, one per feature and then the intercept. */
public record Coefficients(Map<Stage, List<Double>> stages, List<Source> sources) {
    private static final String INTERCEPT = "intercept";

    public Coefficients {
        stages = Collections.unmodifiableMap(new TreeMap<>(stages));
    }

    /** Returns those in the jar, which were fitted on yeast and human together. */
    public static Coefficients shipped() {
        List<String> lines =
                Resources.text(Coefficients.class, "coefficients.tsv").lines().toList();
        return parse(
                "coefficients.tsv",
                lines.stream()
                        .map(line -> new Row(0, List.of(line.split("\t", -1))))
                        .toList(),
                List.of());
    }

    /** Reads what {@link #toTable} wrote. */
    public static Coefficients read(Path path) {
        return InputFile.read(path, 1 << 20, file -> {
            List<Row> rows = new Table(file).rows().toList();
            return parse(file.name(), rows, List.of(file.source("coefficients")));
        });
    }

    private static Coefficients parse(String file, List<Row> rows, List<Source> sources) {
        Map<String, Row> byName = new LinkedHashMap<>();
        for (Row row : rows) {
            String name = (row.cell(0) + " " + row.cell(1)).toLowerCase(Locale.ROOT);
            if (!row.isComment() && row.size() > 1 && !name.equals("stage feature") && byName.put(name, row) != null) {
                throw InputException.at(file, row.line(), "a second coefficient for " + InputException.quote(name));
            }
        }
        Map<Stage, List<Double>> stages = new EnumMap<>(Stage.class);
        for (Stage stage : Stage.values()) {
            stages.put(
                    stage,
                    terms(stage).stream()
                            .map(term -> take(file, byName, stage.label() + " " + term))
                            .toList());
        }
        byName.forEach((name, row) -> {
            throw InputException.at(file, row.line(), InputException.quote(name) + " is not a stage and its feature");
        });
        return new Coefficients(stages, sources);
    }

    private static double take(String file, Map<String, Row> byName, String name) {
        Row row = byName.remove(name);
        if (row == null) {
            throw new InputException(file + ": has no coefficient for '" + name + "'. Write it with pcipg calibrate");
        }
        double value = Decimals.parse(row.cell(2));
        if (!(Math.abs(value) < 1e6) || row.size() > 3) {
            throw InputException.at(file, row.line(), "expected a stage, a feature and a number");
        }
        return value;
    }

    private static List<String> terms(Stage stage) {
        return Stream.concat(stage.features().stream(), Stream.of(INTERCEPT)).toList();
    }

    /** Returns a table of stage, feature and coefficient. */
    public String toTable() {
        Tsv table = new Tsv("stage", "feature", "coefficient");
        stages.forEach((stage, values) -> {
            for (int i = 0; i < values.size(); i++) {
                table.row(stage.label(), terms(stage).get(i), values.get(i));
            }
        });
        return table.toString();
    }

    /** Returns these coefficients with one stage's replaced. */
    public Coefficients with(Stage stage, List<Double> values) {
        Map<Stage, List<Double>> changed = new TreeMap<>(stages);
        changed.put(stage, List.copyOf(values));
        return new Coefficients(changed, List.of());
    }

    /** Returns a stage's logit as a function of the row. It is NaN where a feature is. */
    IntToDoubleFunction logit(Stage stage, Features features) {
        float[][] columns = features.select(stage.features());
        double[] values = requireNonNull(stages.get(stage)).stream()
                .mapToDouble(value -> value)
                .toArray();
        return row -> {
            double sum = values[columns.length];
            for (int i = 0; i < columns.length; i++) {
                sum += values[i] * columns[i][row];
            }
            return sum;
        };
    }

    /** Returns the logit of the annotated stage where its features are known, and else of the plain one. */
    IntToDoubleFunction logit(Stage annotated, Stage plain, Features features) {
        IntToDoubleFunction first = logit(annotated, features);
        IntToDoubleFunction second = logit(plain, features);
        return row -> {
            double logit = first.applyAsDouble(row);
            return Double.isNaN(logit) ? second.applyAsDouble(row) : logit;
        };
    }

    public static double probability(double logit) {
        return 1 / (1 + Math.exp(-logit));
    }
}
