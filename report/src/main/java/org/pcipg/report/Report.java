package org.pcipg.report;

import java.nio.file.Path;
import java.util.List;
import org.pcipg.baits.BaitComplexes;
import org.pcipg.comparison.Comparison;
import org.pcipg.report.page.BaitsPage;
import org.pcipg.report.page.ComparisonPage;
import org.pcipg.report.page.ReportPage;
import org.pcipg.run.Analysis;
import org.pcipg.run.StoredRun;

/** Pages that work offline: a run's report, and the answers on baits and conditions. The same results always give the same bytes. */
public final class Report {
    private Report() {}

    /** Puts the report in the run's folder, and returns its path. */
    public static Path write(StoredRun run) {
        run.add(ReportPage.KIND.result("", "", List.of()).with(Analysis.REPORT_FILE, ReportPage.html(run)));
        return run.folder().resolve(Analysis.REPORT_FILE);
    }

    /** Puts {@code bait-complexes.tsv} and a page with a dot plot in a folder, and returns the page's path. */
    public static Path write(BaitComplexes found, Path folder) {
        return BaitsPage.write(found, folder);
    }

    /** Puts the tables of complexes, subunits and proteins, and a page, in a folder, and returns the page's path. */
    public static Path write(Comparison comparison, Path folder) {
        return ComparisonPage.write(comparison, folder);
    }
}
