package org.pcipg.run;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.pcipg.internal.base.io.Tsv;
import org.pcipg.internal.run.Ledger;
import org.pcipg.internal.run.Manifest;
import org.pcipg.internal.run.Store;
import org.pcipg.io.Progress;
import org.pcipg.run.Analysis.Stored;

/** A run folder, opened to be analysed or added to. */
public final class StoredRun {
    private final Path folder;
    private final Manifest manifest;
    private final Prediction prediction;

    public StoredRun(Path folder, Manifest manifest, Prediction prediction) {
        this.folder = folder;
        this.manifest = manifest;
        this.prediction = prediction;
    }

    public static StoredRun open(Path folder) {
        return open(folder, Progress.SILENT, Runtime.getRuntime().availableProcessors());
    }

    /** Opens a run. If something then needs a model that it lacks, that is trained on so many threads. */
    public static StoredRun open(Path folder, Progress progress, int threads) {
        return Store.open(folder, progress, threads);
    }

    public Path folder() {
        return folder;
    }

    public Manifest manifest() {
        return manifest;
    }

    public Prediction prediction() {
        return prediction;
    }

    /** Returns the analyses of this run, by name. */
    public List<Stored> analyses() {
        return Ledger.read(folder).about(this);
    }

    /** Returns the rows of an analysis's table as they now stand, or none if the run does not have it. */
    public <R extends Record> List<R> rows(Analysis.Table<R> table) {
        Path file = folder.resolve(table.file());
        boolean ours = analyses().stream().anyMatch(analysis -> analysis.files().containsKey(table.file()));
        return ours && Files.exists(file) ? Tsv.read(file, table.row()) : List.of();
    }

    /** Returns the same in groups, in their order. */
    public <R extends Record> Map<String, List<R>> rows(Analysis.Table<R> table, Function<R, String> group) {
        return rows(table).stream().collect(Collectors.groupingBy(group, LinkedHashMap::new, Collectors.toList()));
    }

    /** Puts an analysis's files in the folder, all or none. It replaces or removes only its verb's unedited files. */
    public void add(Analysis analysis) {
        Store.add(this, analysis);
    }
}
