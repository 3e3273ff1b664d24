package org.pcipg.export;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.pcipg.run.StoredRun;

/** The terms that {@code enrich} found. */
public final class Terms {
    private Terms() {}

    /** Returns each complex's terms, best first, by its id. */
    public static Map<String, List<Fields>> byComplex(StoredRun run) {
        Map<String, List<Fields>> terms = new HashMap<>();
        for (Map<String, String> row : run.table("enrich.tsv")) {
            terms.computeIfAbsent(row.get("complex"), id -> new ArrayList<>())
                    .add(new Fields()
                            .texts(row, "term", "name", "source")
                            .numbers(row, "hits", "annotated", "term_size", "fold", "p_value", "q_value"));
        }
        return terms;
    }
}
