package org.pcipg.run;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pcipg.io.FileContent;
import org.pcipg.io.InputException;
import org.pcipg.io.Source;
import org.pcipg.io.files.Tsv;
import org.pcipg.run.store.Store;

/**
 * What an analysis adds to a run folder.
 *
 * @param summary the result beside its control, in a few lines
 * @param method a sentence or two for a paper's methods, with the settings used
 * @param inputs what it read besides the run
 * @param files by path within the run folder, with forward slashes
 */
public record Analysis(Kind kind, String summary, String method, List<Source> inputs, Map<String, FileContent> files) {
    /** The report, which is made from the other files and so is never carried over. */
    public static final String REPORT_FILE = "report.html";

    /** What an analysis depends on, which decides what becomes of it when another list is selected from the run. */
    public enum Basis {
        /** The data, the candidates and the model, but not the list. It stays as it is. */
        DATA,
        /** Each complex apart. In its tables, rows follow the complex in their {@code complex} column. */
        COMPLEXES,
        /** The same, for complexes that are chosen a few at a time, and whose results add up. */
        BATCHES,
        /** The list as a whole. It goes stale. */
        LIST
    }

    /**
     * What an analysis declares of itself.
     *
     * @param name its verb
     * @param title of its section in the report
     * @param figure gives the data that the report's {@code analyses/sections.js} draws in that section; null for none
     */
    public record Kind(
            String name,
            String title,
            Basis basis,
            @Nullable Function<StoredRun, Map<String, @Nullable Object>> figure) {
        /** Returns a result that has no files yet. */
        public Analysis result(String summary, String method, List<Source> inputs) {
            return new Analysis(this, summary, method, inputs, Map.of());
        }
    }

    /** A file of an analysis, and the record that defines its columns. */
    public record Table<R extends Record>(String file, Class<R> row) {}

    /**
     * An analysis as the folder lists it.
     *
     * @param files the SHA-256 of each file, by path
     * @param complexes the {@link Complex#key}s of the list that it was made for, or none if it does not depend on that
     */
    public record Stored(
            String name,
            String summary,
            String method,
            List<Source> inputs,
            Map<String, String> files,
            Basis basis,
            List<String> complexes) {
        public Stored with(Map<String, String> checksums) {
            return new Stored(name, summary, method, inputs, new TreeMap<>(checksums), basis, complexes);
        }
    }

    public Analysis {
        files.keySet().forEach(Analysis::requirePlainPath);
    }

    public <R extends Record> Analysis with(Table<R> table, Stream<R> rows) {
        return with(table.file, Tsv.of(table.row, rows).toString());
    }

    public Analysis with(String path, String text) {
        return with(Map.of(path, FileContent.of(text)));
    }

    /** Returns this analysis with more files. */
    public Analysis with(Map<String, FileContent> more) {
        Map<String, FileContent> all = new TreeMap<>(files);
        all.putAll(more);
        return new Analysis(kind, summary, method, inputs, all);
    }

    /** Writes the files of an analysis that has no run to a folder. It replaces only its own, if they are unedited. */
    public void writeTo(Path folder) {
        Store.add(folder, this);
    }

    /** No path may lead out of the folder. */
    public static void requirePlainPath(String path) {
        if (!path.matches("(\\w[\\w-]*/)?[\\w%][\\w.%+-]*")) {
            throw new InputException(InputException.quote(path) + " cannot name a file in a run folder");
        }
    }
}
