package org.pcipg.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;
import org.pcipg.Pcipg;
import org.pcipg.evaluation.Protocol;
import org.pcipg.evaluation.Scores;
import org.pcipg.io.InputException;
import org.pcipg.io.files.Decimals;
import org.pcipg.io.files.Tsv;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Network;
import org.pcipg.network.NetworkFile;
import org.pcipg.network.NetworkOptions;
import org.pcipg.protein.Chains;
import org.pcipg.report.Report;
import org.pcipg.run.Prediction;
import org.pcipg.run.StoredRun;
import org.pcipg.run.store.Manifest;
import org.pcipg.run.store.RunWriter;
import org.pcipg.simulation.Coils;
import org.pcipg.simulation.Experiment;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "demo",
        header = "Simulate pull-downs with many baits, predict from their SAINT table, and score the result.",
        description = {"  pcipg demo", "  pcipg demo --seed 2 -o second"})
final class Demo extends Verb {
    private static final int SHOWN = 5;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "DIR",
            description = "The folder for the simulated files and the results. Default: ${DEFAULT-VALUE}.")
    private Path output = Path.of("pcipg-demo");

    @Option(names = "--seed", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}.")
    private long seed = 1;

    @Mixin
    private Threads threads;

    @Override
    public void run() {
        requireNoRealRun();
        StoredRun run;
        try (RunWriter writer = RunWriter.open(output, false)) {
            Experiment experiment = Experiment.simulate(output, seed);
            NetworkFile file = NetworkFile.read(experiment.saint(), NetworkOptions.DEFAULT);
            Network network = file.clusterable();
            Chains chains = Coils.simulate(network, seed);
            note("SIMULATED DATA: pull-downs of " + file.baits() + " baits; " + chains.summary());
            note(file.name() + ": " + file.summary());
            Prediction prediction = new Pcipg()
                    .seed(seed)
                    .threads(threads.count())
                    .progress(progress())
                    .predict(network, chains)
                    .labelledBy(ComplexList.read(experiment.curated(), network));
            run = writer.threads(threads.count()).write(prediction, null, this::note);
            show(prediction, ComplexList.read(experiment.planted(), network));
        }
        note("Open " + Report.write(run) + " to see them.");
    }

    private void requireNoRealRun() {
        if (Files.exists(output.resolve("run.json"))
                && !Manifest.of(StoredRun.open(output)).inputs().stream().allMatch(Experiment::wrote)) {
            throw new InputException(output + ": holds a run on other data. Give the demo a folder of its own");
        }
    }

    private void show(Prediction prediction, ComplexList planted) {
        Tsv best = new Tsv("confidence", "members");
        prediction.complexes().stream().limit(SHOWN).forEach(c -> best.row(c.confidence(), c.members()));
        print(best.toString());
        Network network = prediction.network();
        Function<ComplexList, String> score = list -> Decimals.format(
                Scores.of(list, planted, network, Protocol.DEFAULT).matchedF1());
        ComplexList found = prediction.complexList();
        note("Matched F1 against the planted complexes: " + score.apply(found) + " (with names shuffled: "
                + score.apply(found.shuffled(network.names(), seed)) + ")");
        note("Simulated: " + Predict.summary(prediction, output));
    }
}
