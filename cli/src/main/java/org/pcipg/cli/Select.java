package org.pcipg.cli;

import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.pcipg.io.InputException;
import org.pcipg.report.Report;
import org.pcipg.run.Prediction;
import org.pcipg.run.StoredRun;
import org.pcipg.run.store.RunWriter;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "select",
        header = "Make a longer or shorter list from a run, without training again.",
        description = {
            "  pcipg select run --min-confidence 0.5",
            "  pcipg select run --min-size 2 --known curated.tsv -o with-dimers",
            "  pcipg select run --known corum.txt --ids names.tsv --status extended,new -o novel"
        })
final class Select extends RunVerb {
    @Option(
            names = {"-o", "--output"},
            paramLabel = "DIR",
            description = "Default: the run's own folder.")
    private @Nullable Path output;

    @Mixin
    private IdsOption ids;

    @Mixin
    private SelectionOptions selecting;

    @Mixin
    private StatusOption status;

    @Option(names = "--force", description = "Replace a run on other data in the output folder.")
    private boolean force;

    @Override
    void run(StoredRun run) {
        Prediction stored = ids.prediction(run).with(selecting.selection());
        Prediction prediction =
                selecting.labeller(stored.network(), this::note).apply(stored).only(status.wanted());
        Path folder = Objects.requireNonNullElse(output, run.folder());
        StoredRun view;
        try (RunWriter writer = RunWriter.open(folder, false)) {
            if (!force && writer.otherData(prediction).isPresent()) {
                throw new InputException(folder + ": holds a run on other data. Choose another folder, or use --force");
            }
            view = writer.threads(threads()).warnings(warnings()).write(prediction, run, this::note);
        }
        Report.write(view);
        note(Predict.summary(prediction, folder));
        prediction.whyEmpty().ifPresent(this::note);
        selecting.advise(prediction, folder, this::note);
    }
}
