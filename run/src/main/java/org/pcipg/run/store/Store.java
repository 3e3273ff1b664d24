package org.pcipg.run.store;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.pcipg.io.FileContent;
import org.pcipg.io.InputException;
import org.pcipg.io.Progress;
import org.pcipg.io.files.Disk;
import org.pcipg.io.files.InputFile;
import org.pcipg.io.files.Safetensors;
import org.pcipg.io.files.Tsv;
import org.pcipg.model.Fit;
import org.pcipg.parallel.Lazy;
import org.pcipg.run.Analysis;
import org.pcipg.run.Analysis.Basis;
import org.pcipg.run.Analysis.Stored;
import org.pcipg.run.Prediction;
import org.pcipg.run.StoredRun;

/** An open run folder. */
public record Store(Path folder, Manifest manifest, Prediction prediction) implements StoredRun {
    /** How long to wait while another analysis puts its files in place. */
    private static final Duration PATIENCE = Duration.ofSeconds(10);

    public static StoredRun open(Path folder, Progress progress, int threads) {
        if (Claim.isChanging(folder)) {
            Claim.of(folder, PATIENCE).close();
        }
        if (!Files.exists(folder.resolve(Manifest.FILE))) {
            throw new InputException(folder + ": not the folder of a finished run, as it has no " + Manifest.FILE);
        }
        Manifest manifest = Manifest.read(folder);
        Safetensors data = intact(folder, RunFiles.DATA, manifest);
        Prediction prediction = StoredData.read(data, manifest, (network, chains) -> {
            if (!manifest.files().containsKey(StoredModel.WEIGHTS)) {
                return new Lazy<>(
                        () -> keep(manifest.settings().train(network, chains, progress, threads), folder, manifest));
            }
            return Lazy.of(StoredModel.read(
                    manifest.settings().architecture(),
                    intact(folder, StoredModel.WEIGHTS, manifest),
                    manifest.format() < 3 ? data : intact(folder, StoredModel.EMBEDDINGS, manifest)));
        });
        return new Store(folder, manifest, prediction);
    }

    /** Stores a model that has just been trained, so that no later command trains it again. */
    private static Fit keep(Fit fit, Path folder, Manifest opened) {
        if (Files.isWritable(folder)) {
            try (Claim claim = Claim.of(folder, PATIENCE)) {
                Manifest now = Manifest.read(folder);
                if (now.equals(opened)) {
                    Map<String, FileContent> files = StoredModel.of(fit);
                    Checksums.requireReplaceable(folder, files.keySet(), now.files());
                    claim.commit(files, 1, checksums -> Map.of(Manifest.FILE, now.with(checksums)));
                }
            }
        }
        return fit;
    }

    private static Safetensors intact(Path folder, String name, Manifest manifest) {
        Path path = folder.resolve(name);
        String changed = path + ": missing, or changed since the run wrote it";
        try {
            return InputFile.read(path, file -> {
                Safetensors arrays = Safetensors.read(file.name(), file.stream());
                if (!file.source("run").sha256().equals(manifest.files().get(name))) {
                    throw new InputException(changed);
                }
                return arrays;
            });
        } catch (InputException e) {
            throw Checksums.match(folder, name, manifest.files()) ? e : new InputException(changed, e);
        }
    }

    @Override
    public List<Stored> analyses() {
        return Ledger.read(folder).about(this);
    }

    @Override
    public <R extends Record> List<R> rows(Analysis.Table<R> table) {
        Path file = folder.resolve(table.file());
        boolean ours = analyses().stream().anyMatch(analysis -> analysis.files().containsKey(table.file()));
        return ours && Files.exists(file) ? Tsv.read(file, table.row()) : List.of();
    }

    @Override
    public void add(Analysis analysis) {
        try (Claim claim = Claim.of(folder, PATIENCE)) {
            if (!Manifest.read(folder).fingerprint().equals(manifest.fingerprint())) {
                throw new InputException(folder + ": the run was replaced while it was being analysed. Try again");
            }
            Ledger ledger = Ledger.read(folder);
            List<Stored> own = ledger.about(this);
            if (own.isEmpty()) {
                ledger.setAside(folder);
            }
            List<String> keys = analysis.kind().basis() == Basis.DATA ? List.of() : prediction.keys();
            put(analysis, keys, folder, claim, Ledger.of(manifest.fingerprint(), own));
        }
    }

    /** Puts an analysis that belongs to no run in a folder of its own, under the same care. */
    public static void add(Path folder, Analysis analysis) {
        try (Claim claim = Claim.of(Disk.folder(folder), PATIENCE)) {
            Ledger ledger = Ledger.read(folder);
            if (Files.exists(folder.resolve(Manifest.FILE)) || !ledger.run().isEmpty()) {
                throw new InputException(
                        folder + ": holds a run, and these results belong to none. Choose another folder");
            }
            put(analysis, List.of(), folder, claim, ledger);
        }
    }

    private static void put(Analysis analysis, List<String> keys, Path folder, Claim claim, Ledger ledger) {
        Checksums.requireReplaceable(folder, analysis.files().keySet(), ledger.files());
        Map<String, Stored> all = new TreeMap<>();
        ledger.analyses().forEach(stored -> all.put(stored.name(), stored));
        String name = analysis.kind().name();
        Basis basis = analysis.kind().basis();
        Stored earlier = all.get(name);
        Map<String, String> files = new TreeMap<>(earlier == null ? Map.of() : earlier.files());
        Map<String, String> superseded = new TreeMap<>(files);
        superseded.entrySet().removeIf(file -> !supersedes(analysis, file.getKey(), file.getValue()));
        files.keySet().removeAll(superseded.keySet());
        Stored now = new Stored(name, analysis.summary(), analysis.method(), analysis.inputs(), files, basis, keys);
        claim.commit(analysis.files(), 1, checksums -> {
            files.putAll(checksums);
            all.put(name, now.with(files));
            return Map.of(Ledger.FILE, Ledger.of(ledger.run(), all.values()));
        });
        Checksums.delete(folder, superseded.keySet(), ledger.files());
    }

    /**
     * Whether an earlier file of the same verb goes. One that has just been read stays. Batches add up, so of theirs only
     * the further parts of a file go, as {@code server-2.json} does when {@code server.json} is written again.
     */
    private static boolean supersedes(Analysis analysis, String file, String checksum) {
        if (analysis.files().containsKey(file)
                || analysis.inputs().stream().anyMatch(input -> input.sha256().equals(checksum))) {
            return false;
        }
        return analysis.kind().basis() != Basis.BATCHES
                || analysis.files().containsKey(file.replaceFirst("-\\d+\\.", "."));
    }
}
