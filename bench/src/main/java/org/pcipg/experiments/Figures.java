package org.pcipg.experiments;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.pcipg.io.files.Tsv;
import org.pcipg.report.page.PlotPage;
import org.pcipg.statistics.Welch;

/** An experiment's figures, by network, condition and measure, with their spread over the seeds. */
public final class Figures {
    private record Cell(String network, String condition, String measure) {}

    private final Map<Cell, List<Double>> values = new LinkedHashMap<>();
    private final Tsv trials = new Tsv("network", "condition", "seed", "measure", "value");

    /** The seed is 0 for what has none. */
    public void add(String network, String condition, int seed, Map<String, Double> figures) {
        figures.forEach((measure, value) -> {
            trials.row(network, condition, seed == 0 ? "" : seed, measure, value);
            values.computeIfAbsent(new Cell(network, condition, measure), cell -> new ArrayList<>())
                    .add(value);
        });
    }

    public List<String> conditions() {
        return values.keySet().stream().map(Cell::condition).distinct().toList();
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

    /** A measure's means, with a row for each condition and a column for each network. */
    public String table(String measure) {
        List<String> networks =
                values.keySet().stream().map(Cell::network).distinct().toList();
        Tsv table = new Tsv(Stream.concat(Stream.of(measure), networks.stream()).toArray(String[]::new));
        for (String condition : conditions()) {
            Stream<Double> means = networks.stream()
                    .map(network -> get(network, condition, measure).mean());
            table.row(Stream.concat(Stream.of(condition), means).toArray());
        }
        return table.toString();
    }

    Map<String, String> files(PaperStudy experiment) {
        Tsv table = new Tsv("network", "condition", "measure", "mean", "deviation", "seeds");
        for (Cell cell : values.keySet()) {
            Welch.Sample sample = get(cell);
            table.row(cell.network, cell.condition, cell.measure, sample.mean(), sample.deviation(), sample.size());
        }
        String name = Tsv.cell(experiment);
        List<PlotPage.Plot> plots = experiment.plotted.stream()
                .map(this::plot)
                .filter(plot -> !plot.bars().isEmpty())
                .toList();
        String page = PlotPage.html(
                "pcipg benchmark: " + name, "Means over the seeds, with their standard deviations.", plots);
        return Map.of(name + ".tsv", table.toString(), name + "-trials.tsv", trials.toString(), name + ".html", page);
    }

    private PlotPage.Plot plot(String measure) {
        List<PlotPage.Bar> bars = values.keySet().stream()
                .filter(cell -> cell.measure.equals(measure))
                .map(cell -> new PlotPage.Bar(
                        cell.network,
                        cell.condition,
                        get(cell).mean(),
                        get(cell).deviation()))
                .toList();
        return new PlotPage.Plot(measure.replace('_', ' '), measure, bars);
    }
}
