package org.pcipg.run.store;

import static java.util.stream.Collectors.joining;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.pcipg.io.FileContent;
import org.pcipg.io.files.Row;
import org.pcipg.io.files.Tsv;
import org.pcipg.run.Analysis;
import org.pcipg.run.Analysis.Basis;
import org.pcipg.run.Analysis.Stored;
import org.pcipg.run.Prediction;
import org.pcipg.run.StoredRun;

/** The analyses that a new list takes over from earlier lists of the same run, each as far as its {@link Basis} allows. */
final class Inheritance {
    private final Path folder;
    private final List<String> keys;
    private final Map<String, Stored> analyses = new TreeMap<>();
    private final Map<String, FileContent> files = new TreeMap<>();

    /** Files that users have edited keep their old checksums, so that nothing replaces them. */
    private final Set<String> edited = new HashSet<>();

    private final Set<String> stale = new TreeSet<>();

    /** The analyses that were taken from the folder itself. */
    private final Set<String> staying = new HashSet<>();

    Inheritance(Prediction heir, Path folder) {
        this.folder = folder;
        keys = heir.keys();
    }

    /** Takes what still holds of a run's analyses, but for any whose name is taken. */
    void take(StoredRun run) {
        for (Stored analysis : run.analyses()) {
            if (analysis.files().containsKey(Analysis.REPORT_FILE) || analyses.containsKey(analysis.name())) {
                continue;
            }
            if (analysis.basis() == Basis.LIST && !analysis.complexes().equals(keys)) {
                stale.add(analysis.name());
            } else {
                analyses.put(analysis.name(), carry(run, analysis));
            }
        }
    }

    private Stored carry(StoredRun run, Stored analysis) {
        Path from = run.folder();
        Map<String, String> listed = new TreeMap<>(analysis.files());
        listed.keySet().removeIf(name -> !Files.exists(from.resolve(name)));
        if (from.equals(folder)) {
            staying.add(analysis.name());
        } else {
            listed.keySet().forEach(name -> files.put(name, out -> Files.copy(from.resolve(name), out)));
        }
        List<String> before = run.prediction().keys();
        for (String name : List.copyOf(listed.keySet())) {
            if (!Checksums.match(from, name, listed)) {
                edited.add(name);
            }
            if (analysis.basis() != Basis.DATA && !before.equals(keys) && name.matches("[^/]*\\.tsv")) {
                String unlisted = Renumbering.UNLISTED + name;
                List<Row> waiting = listed.containsKey(unlisted) ? Tsv.rows(from.resolve(unlisted)) : List.of();
                Renumbering.of(name, Tsv.rows(from.resolve(name)), waiting, before, keys)
                        .forEach((file, table) -> {
                            files.put(file, FileContent.of(table.toString()));
                            listed.putIfAbsent(file, "");
                        });
            }
        }
        return analysis.with(listed);
    }

    /** The files to be written, by path. */
    Map<String, FileContent> files() {
        return files;
    }

    /** Clears the folder of the analyses that do not stay. Unedited copies of those that arrive go, and others are set aside. */
    void makeRoom(Ledger ledger, Consumer<String> notes) {
        Map<String, String> listed = ledger.files();
        Set<String> fresh = new TreeSet<>(files.keySet());
        fresh.removeAll(listed.keySet());
        Checksums.requireReplaceable(folder, fresh, listed);
        List<Stored> leaving = new ArrayList<>();
        for (Stored held : ledger.analyses()) {
            if (staying.contains(held.name())) {
                continue;
            }
            if (held.files().containsKey(Analysis.REPORT_FILE) || isCopy(held)) {
                Checksums.delete(folder, held.files().keySet(), listed);
            } else {
                leaving.add(held);
            }
        }
        String names = leaving.stream().map(Stored::name).collect(joining(", "));
        new Ledger(ledger.program(), ledger.format(), ledger.run(), leaving)
                .setAside(folder)
                .ifPresent(aside -> notes.accept("Moved to " + aside + ": " + names + "."));
    }

    private boolean isCopy(Stored held) {
        Stored arriving = analyses.get(held.name());
        return arriving != null
                && arriving.with(held.files()).equals(held)
                && held.files().keySet().stream().allMatch(name -> Checksums.match(folder, name, held.files()));
    }

    /** Lists what was taken, given the checksums of its files. */
    List<Stored> analyses(Map<String, String> checksums) {
        return StoredData.map(List.copyOf(analyses.values()), analysis -> {
            Map<String, String> own = new TreeMap<>(analysis.files());
            own.replaceAll((name, old) -> edited.contains(name) ? old : checksums.getOrDefault(name, old));
            return analysis.with(own);
        });
    }

    /** Tells the user what was kept, and what must be run again. */
    void announce(Consumer<String> notes) {
        if (!analyses.isEmpty()) {
            notes.accept("Kept: " + String.join(", ", analyses.keySet()) + ".");
        }
        for (Stored analysis : analyses.values()) {
            Set<String> covered = Set.copyOf(analysis.complexes());
            long lacking = keys.stream().filter(key -> !covered.contains(key)).count();
            if (analysis.basis() == Basis.COMPLEXES && lacking > 0) {
                notes.accept(analysis.name() + " has no results for " + lacking
                        + " of these complexes. Run it again to add them.");
            }
        }
        stale.removeAll(analyses.keySet());
        stale.forEach(name -> notes.accept(name + " was about the whole of another list. Run it again for this one."));
    }
}
