package org.pcipg.cli;

import java.nio.file.Path;
import java.util.Collections;
import org.pcipg.run.Analysis;
import org.pcipg.run.StoredRun;
import picocli.CommandLine.Mixin;

/** A verb that prints a summary and stores its tables. */
abstract class AnalysisVerb extends Verb {
    @Mixin
    private Threads threads;

    final int threads() {
        return threads.count();
    }

    final StoredRun open(Path folder) {
        return StoredRun.open(folder, progress(), threads());
    }

    /** Stores an analysis, and prints its summary. */
    final void store(StoredRun run, Analysis analysis) {
        run.add(analysis);
        note(announce(run.folder(), analysis) + " 'pcipg report' adds it to the report.");
    }

    /** Prints the summary, and returns a sentence that says where the files are. */
    final String announce(Path folder, Analysis analysis) {
        print(Flags.in(analysis.summary()) + "\n");
        String table = analysis.kind().name() + ".tsv";
        int others = analysis.files().size() - 1;
        return "Wrote "
                + folder.resolve(
                        analysis.files().containsKey(table)
                                ? table
                                : Collections.min(analysis.files().keySet()))
                + (others > 0 ? " and " + others + " more" : "") + ".";
    }
}
