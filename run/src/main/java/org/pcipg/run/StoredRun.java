package org.pcipg.run;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.pcipg.io.Progress;
import org.pcipg.run.store.Store;

/** A run folder, opened to be analysed or added to. */
public interface StoredRun {
    static StoredRun open(Path folder) {
        return open(folder, Progress.SILENT, Runtime.getRuntime().availableProcessors());
    }

    /** Opens a run. If something then needs a model that it lacks, that is trained on so many threads. */
    static StoredRun open(Path folder, Progress progress, int threads) {
        return Store.open(folder, progress, threads);
    }

    Path folder();

    Prediction prediction();

    /** Returns the analyses of this run, by name. */
    List<Analysis.Stored> analyses();

    /** Returns the rows of an analysis's table as they now stand, or none if the run does not have it. */
    <R extends Record> List<R> rows(Analysis.Table<R> table);

    /** Returns the same in groups, in their order. */
    default <R extends Record> Map<String, List<R>> rows(Analysis.Table<R> table, Function<R, String> group) {
        return rows(table).stream().collect(Collectors.groupingBy(group, LinkedHashMap::new, Collectors.toList()));
    }

    /** Puts an analysis's files in the folder, all or none. It replaces or removes only its verb's unedited files. */
    void add(Analysis analysis);
}
