package org.pcipg.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.pcipg.io.InputException;

/**
 * The content of {@code analyses.json}: what has been added to a run.
 *
 * @param run the fingerprint of the run that was analysed
 */
public record Ledger(String program, int format, String run, List<Analysis.Stored> analyses) {
    static final String FILE = "analyses.json";
    private static final int FORMAT = 1;

    static Ledger empty(String run) {
        return new Ledger(Index.PROGRAM, FORMAT, run, List.of());
    }

    static Ledger read(Path folder) {
        if (!Files.exists(folder.resolve(FILE), LinkOption.NOFOLLOW_LINKS)) {
            return empty("");
        }
        Ledger ledger = Index.read(folder.resolve(FILE), Ledger.class, FORMAT, "run", "analyses");
        ledger.files().keySet().forEach(Analysis::requirePlainPath);
        return ledger;
    }

    /** Returns the ledger of the given run, after setting aside that of any other. The caller holds the claim. */
    static Ledger current(Path folder, Manifest manifest) {
        Ledger ledger = read(folder);
        if (ledger.describes(manifest)) {
            return ledger;
        }
        try {
            ledger.setAside(folder);
        } catch (IOException e) {
            throw InputException.of(folder, e);
        }
        return empty(manifest.fingerprint());
    }

    boolean describes(Manifest manifest) {
        return run.equals(manifest.fingerprint());
    }

    private void setAside(Path folder) throws IOException {
        if (Checksums.match(folder, Analysis.REPORT_FILE, files())) {
            Files.delete(folder.resolve(Analysis.REPORT_FILE));
        }
        List<String> kept = new ArrayList<>(files().keySet());
        kept.removeIf(name -> !Files.exists(folder.resolve(name)));
        if (kept.isEmpty()) {
            Files.deleteIfExists(folder.resolve(FILE));
            return;
        }
        kept.add(FILE);
        Path aside = IntStream.iterate(1, n -> n + 1)
                .mapToObj(n -> folder.resolve("outdated-" + n))
                .filter(place -> !Files.exists(place, LinkOption.NOFOLLOW_LINKS))
                .findFirst()
                .orElseThrow();
        for (String name : kept) {
            Files.move(folder.resolve(name), Claim.place(aside, name));
        }
    }

    /** Returns this ledger with an analysis in place of its namesake, whose other files stay listed. */
    Ledger with(Analysis analysis, Map<String, String> checksums) {
        Map<String, Analysis.Stored> all = new TreeMap<>();
        analyses.forEach(stored -> all.put(stored.name(), stored));
        Analysis.Stored earlier = all.get(analysis.name());
        Map<String, String> files = new TreeMap<>(earlier == null ? Map.of() : earlier.files());
        files.putAll(checksums);
        all.put(
                analysis.name(),
                new Analysis.Stored(analysis.name(), analysis.summary(), analysis.method(), analysis.inputs(), files));
        return new Ledger(program, format, run, List.copyOf(all.values()));
    }

    Map<String, String> files() {
        Map<String, String> files = new TreeMap<>();
        analyses.forEach(stored -> files.putAll(stored.files()));
        return files;
    }
}
