package org.pcipg.benchmark;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.pcipg.io.Tsv;
import org.pcipg.report.PlotPage;
import org.pcipg.statistics.Welch;

/** An experiment's figures, by network, condition and measure, with their spread over the seeds. */
public final class Findings {
    private record Cell(String network, String condition, String measure) {}

    private final Experiment experiment;
    private final Map<Cell, List<Double>> values = new LinkedHashMap<>();
    private final Tsv trials = new Tsv("network", "condition", "seed", "measure", "value");

    Findings(Experiment experiment) {
        this.experiment = experiment;
    }

    void add(Trial trial, Map<String, Double> figures) {
        figures.forEach((measure, value) -> {
            trials.row(trial.network(), trial.condition(), trial.seed() == 0 ? "" : trial.seed(), measure, value);
            values.computeIfAbsent(new Cell(trial.network(), trial.condition(), measure), cell -> new ArrayList<>())
                    .add(value);
        });
    }

    /** Returns a measure over the seeds. Its mean is NaN if it was not taken. */
    public Welch.Sample get(String network, String condition, String measure) {
        return Welch.Sample.of(values.getOrDefault(new Cell(network, condition, measure), List.of()).stream()
                .mapToDouble(value -> value)
                .toArray());
    }

    private Welch.Sample get(Cell cell) {
        return get(cell.network, cell.condition, cell.measure);
    }

    /** The mean matched F1, with a row for each condition and a column for each network. */
    public String headline() {
        List<String> networks =
                values.keySet().stream().map(Cell::network).distinct().toList();
        String measure = experiment.plotted.get(0);
        Tsv table = new Tsv(Stream.concat(Stream.of(measure), networks.stream()).toArray(String[]::new));
        values.keySet().stream()
                .map(Cell::condition)
                .distinct()
                .forEach(condition -> table.row(Stream.concat(
                                Stream.of(condition),
                                networks.stream()
                                        .map(network ->
                                                get(network, condition, measure).mean()))
                        .toArray()));
        return table.toString();
    }

    Map<String, String> files() {
        Tsv table = new Tsv("network", "condition", "measure", "mean", "deviation", "seeds");
        for (Cell cell : values.keySet()) {
            Welch.Sample sample = get(cell);
            table.row(cell.network, cell.condition, cell.measure, sample.mean(), sample.deviation(), sample.size());
        }
        String name = experiment.label();
        return Map.of(name + ".tsv", table.toString(), name + "-trials.tsv", trials.toString(), name + ".html", page());
    }

    private String page() {
        List<PlotPage.Plot> plots = experiment.plotted.stream()
                .map(measure -> new PlotPage.Plot(
                        measure.replace('_', ' '),
                        measure,
                        values.keySet().stream()
                                .filter(cell -> cell.measure.equals(measure))
                                .map(cell -> new PlotPage.Bar(
                                        cell.network,
                                        cell.condition,
                                        get(cell).mean(),
                                        get(cell).deviation()))
                                .toList()))
                .filter(plot -> !plot.bars().isEmpty())
                .toList();
        return PlotPage.html(
                "pcipg benchmark: " + experiment.label(),
                "Means over the seeds, with their standard deviations.",
                plots);
    }
}
