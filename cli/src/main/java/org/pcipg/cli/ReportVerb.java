package org.pcipg.cli;

import org.pcipg.report.Report;
import org.pcipg.run.StoredRun;
import picocli.CommandLine.Command;

@Command(
        name = "report",
        header = "Rebuild a run's report.html, with the analyses that its folder now holds.",
        description = {"  pcipg report run"})
final class ReportVerb extends RunVerb {
    @Override
    void run(StoredRun run) {
        note("Wrote " + Report.write(run));
    }
}
