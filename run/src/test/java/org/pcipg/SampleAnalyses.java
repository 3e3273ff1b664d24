package org.pcipg;

import java.util.List;
import org.pcipg.io.files.Tsv;
import org.pcipg.run.Analysis;

/** Analyses for tests. */
public final class SampleAnalyses {
    private SampleAnalyses() {}

    /** An analysis of one table, which is named after it. */
    public static Analysis analysis(String name, String summary, String method, Tsv table) {
        return new Analysis.Kind(name, "", Analysis.Basis.COMPLEXES, null)
                .result(summary, method, List.of())
                .with(name + ".tsv", table.toString());
    }
}
