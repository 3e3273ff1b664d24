package org.pcipg.run.store;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.pcipg.io.files.AtomicFile;
import org.pcipg.io.files.Disk;
import org.pcipg.run.Analysis;
import org.pcipg.run.Analysis.Basis;
import org.pcipg.run.Analysis.Stored;
import org.pcipg.run.Prediction;

/**
 * The content of {@code analyses.json}: what has been added to a run.
 *
 * @param run the fingerprint of the run that was analysed
 */
public record Ledger(String program, int format, String run, List<Stored> analyses) {
    static final String FILE = "analyses.json";
    private static final int FORMAT = 2;

    static Ledger of(String run, Collection<Stored> analyses) {
        List<Stored> byName =
                analyses.stream().sorted(Comparator.comparing(Stored::name)).toList();
        return new Ledger(Index.PROGRAM, FORMAT, run, byName);
    }

    public static Ledger read(Path folder) {
        if (!Files.exists(folder.resolve(FILE), LinkOption.NOFOLLOW_LINKS)) {
            return of("", List.of());
        }
        Ledger ledger = Index.read(folder.resolve(FILE), Ledger.class, FORMAT, "run", "analyses");
        ledger.files().keySet().forEach(Analysis::requirePlainPath);
        return ledger;
    }

    /** Returns the analyses if they are those of the run, and otherwise none. */
    public List<Stored> about(Store stored) {
        if (!run.equals(stored.manifest().fingerprint())) {
            return List.of();
        }
        return format == 1 ? StoredData.map(analyses, old -> migrated(old, stored.prediction())) : analyses;
    }

    /** Format 1 does not say what each analysis depends on. */
    private static Stored migrated(Stored old, Prediction prediction) {
        Basis basis =
                switch (old.name()) {
                    case "enrich", "cores" -> Basis.COMPLEXES;
                    case "fold" -> Basis.BATCHES;
                    case "modules", "variant", "interfaces", "conservation" -> Basis.DATA;
                    default -> Basis.LIST;
                };
        List<String> complexes = basis == Basis.DATA ? List.of() : prediction.keys();
        return new Stored(old.name(), old.summary(), old.method(), old.inputs(), old.files(), basis, complexes);
    }

    /** Moves these analyses to a new folder within the run's, and returns it if there were any. The report is deleted. */
    Optional<Path> setAside(Path folder) {
        Checksums.delete(folder, List.of(Analysis.REPORT_FILE), files());
        List<String> kept = files().keySet().stream()
                .filter(name -> Files.exists(folder.resolve(name)))
                .toList();
        if (kept.isEmpty()) {
            return Optional.empty();
        }
        int number = 1;
        while (Files.exists(folder.resolve("outdated-" + number), LinkOption.NOFOLLOW_LINKS)) {
            number++;
        }
        Path aside = folder.resolve("outdated-" + number);
        Disk.change(folder, () -> {
            AtomicFile.write(Claim.place(aside, FILE), Index.text(this));
            for (String name : kept) {
                Files.move(folder.resolve(name), Claim.place(aside, name));
            }
        });
        return Optional.of(aside);
    }

    Map<String, String> files() {
        Map<String, String> files = new TreeMap<>();
        analyses.forEach(stored -> files.putAll(stored.files()));
        return files;
    }
}
