package org.pcipg.cli;

import java.nio.file.Path;
import org.pcipg.run.StoredRun;
import picocli.CommandLine.Parameters;

/** A verb that works on the folder of a finished run. */
abstract class RunVerb extends AnalysisVerb {
    @Parameters(index = "0", paramLabel = "RUN", description = "The folder that predict wrote.")
    private Path folder;

    abstract void run(StoredRun run);

    @Override
    public final void run() {
        run(open(folder));
    }
}
