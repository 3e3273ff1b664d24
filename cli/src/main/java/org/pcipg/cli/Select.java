package org.pcipg.cli;

import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.pcipg.internal.run.RunWriter;
import org.pcipg.io.InputException;
import org.pcipg.network.Identifiers;
import org.pcipg.network.Network;
import org.pcipg.report.Report;
import org.pcipg.run.Prediction;
import org.pcipg.run.StoredRun;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "select",
        header = "Make a longer or shorter list from a run, without training again.",
        description = {
            "",
            "  pcipg select run --min-confidence 0.5",
            "  pcipg select run --min-size 2 --known curated.tsv -o with-dimers",
            ""
        })
final class Select extends RunVerb {
    @Option(
            names = {"-o", "--output"},
            paramLabel = "DIR",
            description = "Default: the run's own folder.")
    private @Nullable Path output;

    @Option(names = "--ids", paramLabel = "TABLE", description = "A row of names for each protein, for --known.")
    private @Nullable Path ids;

    @Mixin
    private SelectionOptions selecting;

    @Option(names = "--force", description = "Replace a run on other data in the output folder.")
    private boolean force;

    @Override
    void run(StoredRun run) {
        Prediction stored = run.prediction().with(selecting.selection());
        Network network = ids == null ? stored.network() : stored.network().identifiedBy(Identifiers.read(ids));
        Prediction prediction = selecting.labeller(network, this::note).apply(stored);
        Path folder = Objects.requireNonNullElse(output, run.folder());
        StoredRun view;
        try (RunWriter writer = RunWriter.open(folder, false)) {
            if (!force && writer.otherData(prediction).isPresent()) {
                throw new InputException(folder + ": holds a run on other data. Choose another folder, or use --force");
            }
            view = writer.write(prediction, run, this::note);
        }
        Report.write(view);
        note(Predict.summary(prediction, folder));
        prediction.whyEmpty().ifPresent(this::note);
    }
}
