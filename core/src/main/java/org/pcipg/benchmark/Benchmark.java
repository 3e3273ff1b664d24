package org.pcipg.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.pcipg.Pcipg;
import org.pcipg.benchmark.Corpus.Organism;
import org.pcipg.calling.Coefficients;
import org.pcipg.evaluation.Protocol;
import org.pcipg.io.AtomicFile;
import org.pcipg.io.InputException;
import org.pcipg.io.Source;
import org.pcipg.io.Tsv;
import org.pcipg.model.Progress;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Network;
import org.pcipg.protein.Chains;
import org.pcipg.run.Manifest;

/**
 * Runs an experiment into a folder. Each trial is stored as it ends, under a digest of all that decides it, so a run that
 * was stopped, or that asks for more seeds or networks, does only what is missing.
 */
public final class Benchmark {
    private static final String TRIALS = "trials";

    private final Plan plan;
    private final Path folder;
    private final Corpus corpus;
    private final Progress progress;

    public Benchmark(Plan plan, Path folder, Progress progress) {
        this.plan = plan;
        this.folder = folder;
        this.progress = progress;
        corpus = new Corpus(plan.data(), plan.identifiers());
    }

    /** Writes {@code NAME.tsv}, {@code NAME-trials.tsv} and {@code NAME.html}, and returns the results. */
    public Findings run(Experiment experiment) {
        if (experiment != Experiment.ACCURACY
                && (plan.profiles().size() > 1 || !plan.protocols().isEmpty())) {
            throw new InputException("only the accuracy experiment takes --protocol, or more than one profile");
        }
        List<String> names = plan.networks().isEmpty()
                ? experiment.networks.stream().filter(corpus::has).toList()
                : plan.networks();
        if (names.isEmpty()) {
            throw corpus.lacks(experiment.networks);
        }
        names.forEach(corpus::file);
        claimFolder();
        Findings results = new Findings(experiment);
        for (String name : names) {
            List<Trial> trials = experiment
                    .trials
                    .apply(new Subject(name, plan, corpus, this::coefficients))
                    .toList();
            for (int i = 0; i < trials.size(); i++) {
                progress.step("Trials on " + name, i, trials.size());
                results.add(trials.get(i), figures(experiment, trials.get(i)));
            }
            progress.step("Trials on " + name, trials.size(), trials.size());
        }
        results.files().forEach((name, text) -> AtomicFile.write(folder.resolve(name), AtomicFile.Content.of(text)));
        return results;
    }

    private void claimFolder() {
        if (Files.exists(folder)
                && !Files.isDirectory(folder.resolve(TRIALS))
                && !Corpus.filesIn(folder).isEmpty()) {
            throw new InputException(folder + ": holds other files than a benchmark's. Choose a new folder");
        }
        try {
            Files.createDirectories(folder.resolve(TRIALS));
        } catch (IOException e) {
            throw InputException.of(folder, e);
        }
    }

    private record Figure(String measure, double value) {}

    private Map<String, Double> figures(Experiment experiment, Trial trial) {
        Object key = List.of(experiment, trial.network(), trial.condition(), trial.seed(), trial.inputs());
        Map<String, Double> figures = new LinkedHashMap<>();
        Tsv.read(
                        stored("trial", key, () -> {
                            Tsv table = new Tsv("measure", "value");
                            trial.measure().get().forEach((name, value) -> table.row(name, value));
                            return table.toString();
                        }),
                        Figure.class)
                .forEach(row -> figures.put(row.measure, row.value));
        return figures;
    }

    /** Fits the coefficients on the networks of the other organism, unless the plan has some. */
    private Coefficients coefficients(Organism scored) {
        if (plan.coefficients() != null) {
            return Coefficients.read(plan.coefficients());
        }
        Organism other = scored == Organism.YEAST ? Organism.HUMAN : Organism.YEAST;
        List<Network> networks =
                other.networks.stream().filter(corpus::has).map(corpus::network).toList();
        if (networks.isEmpty()) {
            throw new InputException(plan.data() + ": has no " + Experiment.lower(other)
                    + " network to fit coefficients on," + " and the shipped ones have seen the "
                    + Experiment.lower(scored) + " reference. Fetch one, or give --coefficients");
        }
        Function<Network, ComplexList> reference = network -> corpus.reference(other, Protocol.DEFAULT, network);
        Object key = List.of(
                networks.stream().map(Network::sources).toList(),
                reference.apply(networks.get(0)).sources());
        return Coefficients.read(stored("coefficients", key, () -> {
            Pcipg pcipg =
                    new Pcipg().progress((stage, done, total) -> progress.step("Fitting coefficients", done, total));
            return pcipg.calibrate(networks.stream()
                            .map(n -> pcipg.example(n, Chains.none(n), reference.apply(n)))
                            .toList())
                    .toTable();
        }));
    }

    /** Returns the file that holds a result, after making it if need be. */
    private Path stored(String kind, Object key, Supplier<String> result) {
        Path file = folder.resolve(TRIALS)
                .resolve(kind + "-" + Source.hash(Manifest.VERSION + key).substring(0, 20) + ".tsv");
        if (!Files.exists(file)) {
            AtomicFile.write(file, AtomicFile.Content.of(result.get()));
        }
        return file;
    }
}
