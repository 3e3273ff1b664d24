package org.pcipg.experiments;

import static java.util.stream.Collectors.joining;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.pcipg.Pcipg;
import org.pcipg.calling.Coefficients;
import org.pcipg.experiments.Subject.Trial;
import org.pcipg.io.InputException;
import org.pcipg.io.Progress;
import org.pcipg.io.Source;
import org.pcipg.io.files.AtomicFile;
import org.pcipg.io.files.Decimals;
import org.pcipg.io.files.Disk;
import org.pcipg.io.files.Tsv;
import org.pcipg.network.Identifiers;
import org.pcipg.run.store.Manifest;

/**
 * Runs an experiment into a folder. Each trial is stored as it ends, under a digest of all that decides it, so a run that
 * was stopped, or that asks for more seeds or networks, does only what is missing.
 */
public final class Benchmark {
    private static final int MOST_SEEDS = 1000;

    private final Plan plan;
    private final int threads;
    private final Progress progress;
    private final Data data;
    private final Path store;

    public Benchmark(Plan plan, int threads, Progress progress) {
        if (plan.seeds < 1 || plan.seeds > MOST_SEEDS) {
            throw new InputException("the number of seeds must be from 1 to " + MOST_SEEDS + ", not " + plan.seeds);
        }
        if (plan.experiment != PaperStudy.ACCURACY && (plan.profiles.size() > 1 || !plan.protocols.isEmpty())) {
            throw new InputException("only the accuracy experiment takes --protocol, or more than one profile");
        }
        this.plan = plan;
        this.threads = threads;
        this.progress = progress;
        data = new Data(plan.data, plan.ids == null ? Identifiers.NONE : Identifiers.read(plan.ids));
        store = plan.output.resolve("trials");
    }

    /** Writes {@code NAME.tsv}, {@code NAME-trials.tsv} and {@code NAME.html}, and returns their figures. */
    public Figures run() {
        PaperStudy experiment = plan.experiment;
        List<String> names = plan.networks.isEmpty()
                ? experiment.networks.stream().filter(data::has).toList()
                : plan.networks;
        names.forEach(name -> data.file(List.of(name)));
        data.file(names.isEmpty() ? experiment.networks : names); // a missing file is refused before any work
        claimFolder();
        Figures figures = new Figures();
        for (String name : names) {
            Subject subject = new Subject(name, plan, data, coefficients(name), threads);
            experiment.trials.accept(new Conditions(subject));
            List<Trial> trials = subject.trials;
            progress.step("Trials on " + name, 0, trials.size());
            for (int i = 0; i < trials.size(); i++) {
                Trial trial = trials.get(i);
                figures.add(name, trial.condition(), trial.seed(), measured(name, trial));
                progress.step("Trials on " + name, i + 1, trials.size());
            }
        }
        figures.files(experiment).forEach((name, text) -> AtomicFile.write(plan.output.resolve(name), text));
        return figures;
    }

    private void claimFolder() {
        if (Files.exists(plan.output)
                && !Files.isDirectory(store)
                && !Disk.files(plan.output, 2).isEmpty()) {
            throw new InputException(plan.output + ": holds other files than a benchmark's. Choose a new folder");
        }
        Disk.folder(store);
    }

    private Map<String, Double> measured(String network, Trial trial) {
        String key = String.join(
                "\t", plan.experiment.name(), network, trial.condition(), trial.settings(), "seed " + trial.seed());
        Path file = stored("trial", key, trial.inputs().stream(), () -> {
            Tsv table = new Tsv("measure", "value");
            trial.measure().get().forEach((name, value) -> table.row(name, value));
            return table.toString();
        });
        Map<String, Double> figures = new LinkedHashMap<>();
        Tsv.rows(file).stream().skip(1).forEach(row -> figures.put(row.cell(0), Decimals.parse(row.cell(1))));
        return figures;
    }

    /** Fits the coefficients on the networks of the other organism, unless the plan has some. */
    private Coefficients coefficients(String scored) {
        if (plan.coefficients != null) {
            return Coefficients.read(plan.coefficients);
        }
        List<String> others = data.ofOtherSpecies(scored);
        if (others.isEmpty()) {
            throw new InputException(
                    plan.data + ": has no network of another organism than " + scored + "'s to fit"
                            + " coefficients on, and the shipped ones have seen its reference. Fetch one, or give --coefficients");
        }
        Stream<Source> inputs = Stream.concat(
                others.stream().flatMap(name -> data.network(name).sources().stream()),
                Stream.of(data.curated(others.get(0))).flatMap(list -> list.sources().stream()));
        Pcipg pcipg = new Pcipg().threads(threads);
        return Coefficients.read(stored("coefficients", "", inputs, () -> {
            progress.step("Fitting coefficients", 0, 1);
            Coefficients fitted = pcipg.calibrate(others.stream()
                    .map(name -> data.example(name, data.network(name), pcipg))
                    .toList());
            progress.step("Fitting coefficients", 1, 1);
            return fitted.toTable();
        }));
    }

    /** Returns the file that holds a result, after making it if need be. Its key is the version, the settings and the inputs' checksums. */
    private Path stored(String kind, String settings, Stream<Source> inputs, Supplier<String> result) {
        String key = Manifest.VERSION + "\n" + settings + "\n"
                + inputs.map(Source::sha256).collect(joining("\n"));
        Path file = store.resolve(kind + "-" + Source.hash(key).substring(0, 20) + ".tsv");
        if (!Files.exists(file)) {
            AtomicFile.write(file, result.get());
        }
        return file;
    }
}
