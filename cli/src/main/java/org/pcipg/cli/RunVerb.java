package org.pcipg.cli;

import java.nio.file.Path;
import java.util.Collections;
import org.pcipg.run.Analysis;
import org.pcipg.run.StoredRun;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** A verb that works on the folder of a finished run. */
abstract class RunVerb extends Verb {
    @Parameters(index = "0", paramLabel = "RUN", description = "The folder that predict wrote.")
    private Path folder;

    @Mixin
    private Threads threads;

    abstract void run(StoredRun run);

    @Override
    public final void run() {
        run(StoredRun.open(folder, progress(), threads()));
    }

    final int threads() {
        return threads.count();
    }

    /** Stores an analysis, and prints its summary. */
    final void store(StoredRun run, Analysis analysis) {
        run.add(analysis);
        print(Flags.in(analysis.summary()) + "\n");
        String table = analysis.kind().name() + ".tsv";
        int others = analysis.files().size() - 1;
        note("Wrote "
                + folder.resolve(
                        analysis.files().containsKey(table)
                                ? table
                                : Collections.min(analysis.files().keySet()))
                + (others > 0 ? " and " + others + " more" : "") + ". 'pcipg report' adds it to the report.");
    }
}
