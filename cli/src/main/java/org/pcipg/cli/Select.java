package org.pcipg.cli;

import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.pcipg.network.Identifiers;
import org.pcipg.report.Report;
import org.pcipg.run.Prediction;
import org.pcipg.run.RunFolder;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "select",
        header = "Make a longer or shorter list from a run, without training again.",
        description = {
            "",
            "  pcipg select run --min-confidence 0.5",
            "  pcipg select run --min-size 2 --known curated.tsv -o with-dimers",
            ""
        })
final class Select extends Verb {
    @Parameters(paramLabel = "RUN", description = "The folder that predict wrote.")
    private Path run;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "DIR",
            description = "Default: the run's own folder.")
    private @Nullable Path output;

    @Option(names = "--ids", paramLabel = "TABLE", description = "A row of names for each protein, for --known.")
    private @Nullable Path ids;

    @Mixin
    private SelectionOptions selecting;

    @Override
    public void run() {
        Prediction stored = RunFolder.read(run).with(selecting.selection());
        Prediction prediction = selecting
                .labeller(
                        ids == null ? stored.network() : stored.network().identifiedBy(Identifiers.read(ids)),
                        this::note)
                .apply(stored);
        Path folder = Objects.requireNonNullElse(output, run);
        Report.write(RunFolder.write(prediction, folder));
        note(Predict.summary(prediction, folder));
        prediction.whyEmpty().ifPresent(this::note);
    }
}
