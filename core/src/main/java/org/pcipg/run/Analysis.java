package org.pcipg.run;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.pcipg.io.AtomicFile;
import org.pcipg.io.InputException;
import org.pcipg.io.Source;
import org.pcipg.io.Tsv;

/**
 * What an analysis adds to a run folder.
 *
 * @param name its verb
 * @param summary the result beside its control, in a few lines
 * @param method a sentence or two for a paper's methods, with the settings used
 * @param inputs what it read besides the run
 * @param files by path within the run folder, with forward slashes
 */
public record Analysis(
        String name, String summary, String method, List<Source> inputs, Map<String, AtomicFile.Content> files) {
    /** The report, which is made from the other files and so is never kept once outdated. */
    public static final String REPORT_FILE = "report.html";

    /**
     * An analysis as the folder lists it.
     *
     * @param files the SHA-256 of each file, by path
     */
    public record Stored(String name, String summary, String method, List<Source> inputs, Map<String, String> files) {}

    public Analysis {
        files.keySet().forEach(Analysis::requirePlainPath);
    }

    /** Returns an analysis that is one table, named after it. */
    public static Analysis of(String name, String summary, String method, List<Source> inputs, Tsv table) {
        return new Analysis(name, summary, method, inputs, Map.of()).with(name + ".tsv", table.toString());
    }

    /** Returns this analysis with one more text file. */
    public Analysis with(String path, String text) {
        Map<String, AtomicFile.Content> more = new TreeMap<>(files);
        more.put(path, AtomicFile.Content.of(text));
        return new Analysis(name, summary, method, inputs, more);
    }

    /** No path may lead out of the folder. */
    static void requirePlainPath(String path) {
        if (!path.matches("(\\w[\\w-]*/)?[\\w%][\\w.%+-]*")) {
            throw new InputException(InputException.quote(path) + " cannot name a file in a run folder");
        }
    }
}
