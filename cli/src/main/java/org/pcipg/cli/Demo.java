package org.pcipg.cli;

import java.nio.file.Path;
import org.pcipg.Pcipg;
import org.pcipg.evaluation.Protocol;
import org.pcipg.evaluation.Scores;
import org.pcipg.io.Decimals;
import org.pcipg.io.Tsv;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Network;
import org.pcipg.protein.Chains;
import org.pcipg.run.Prediction;
import org.pcipg.run.RunFolder;
import org.pcipg.simulation.Coils;
import org.pcipg.simulation.Interactome;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "demo", header = "Run on a simulated interactome, and score the result.")
final class Demo extends Verb {
    private static final int PROTEINS = 600;
    private static final double FALSE_EDGES_PER_PROTEIN = 2;
    private static final int SHOWN = 5;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "DIR",
            description = "The folder for the results. Default: ${DEFAULT-VALUE}.")
    private Path output = Path.of("pcipg-demo");

    @Option(names = "--seed", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}.")
    private long seed = 1;

    @Override
    public void run() {
        Interactome simulated = Interactome.simulate(PROTEINS, FALSE_EDGES_PER_PROTEIN, seed);
        Network network = simulated.network();
        Chains chains = Coils.simulate(network, seed);
        note("SIMULATED DATA: " + network.size() + " proteins, " + network.edgeCount() + " pairs and "
                + simulated.planted().complexes().size() + " planted complexes; " + chains.summary());
        Prediction prediction = new Pcipg().seed(seed).progress(progress()).predict(network, chains);
        RunFolder.write(prediction, output);

        Tsv best = new Tsv("confidence", "members");
        prediction.complexes().stream()
                .limit(SHOWN)
                .forEach(c -> best.row(c.confidence(), String.join(" ", c.members())));
        print(best.toString());
        ComplexList found = prediction.complexList();
        double score =
                Scores.of(found, simulated.planted(), network, Protocol.DEFAULT).matchedF1();
        double chance = Scores.of(found.shuffled(network.names(), seed), simulated.planted(), network, Protocol.DEFAULT)
                .matchedF1();
        note("Matched F1 against the planted complexes: " + Decimals.format(score) + " (with names shuffled: "
                + Decimals.format(chance) + ")");
        note(found.complexes().size() + " simulated complexes in " + output.resolve("complexes.tsv"));
    }
}
