package org.pcipg.report;

import java.nio.file.Path;
import java.util.List;
import org.pcipg.internal.output.page.ReportPage;
import org.pcipg.run.Analysis;
import org.pcipg.run.StoredRun;

/** A run's report: one page that works offline. The same run and analyses always give the same bytes. */
public final class Report {
    private Report() {}

    /** Puts the report in the run's folder, and returns its path. */
    public static Path write(StoredRun run) {
        run.add(ReportPage.KIND.result("", "", List.of()).with(Analysis.REPORT_FILE, ReportPage.html(run)));
        return run.folder().resolve(Analysis.REPORT_FILE);
    }
}
