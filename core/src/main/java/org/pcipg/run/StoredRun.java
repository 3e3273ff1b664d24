package org.pcipg.run;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.pcipg.io.AtomicFile;
import org.pcipg.io.InputException;
import org.pcipg.io.Progress;
import org.pcipg.io.Safetensors;
import org.pcipg.io.Tsv;
import org.pcipg.model.Fit;
import org.pcipg.model.LazyFit;

/** A run folder, opened to be analysed or added to. */
public final class StoredRun {
    /** How long to wait while another analysis puts its files in place. */
    private static final Duration PATIENCE = Duration.ofSeconds(10);

    private final Path folder;
    private final Manifest manifest;
    private final Prediction prediction;

    StoredRun(Path folder, Manifest manifest, Prediction prediction) {
        this.folder = folder;
        this.manifest = manifest;
        this.prediction = prediction;
    }

    public static StoredRun open(Path folder) {
        return open(folder, Progress.SILENT);
    }

    /** Opens a run. If something then needs a model that it lacks, the listener hears of the training. */
    public static StoredRun open(Path folder, Progress progress) {
        if (Claim.isChanging(folder)) {
            Claim.of(folder, PATIENCE).close();
        }
        if (!Files.exists(folder.resolve(Manifest.FILE))) {
            throw new InputException(folder + ": not the folder of a finished run, as it has no " + Manifest.FILE);
        }
        Manifest manifest = Manifest.read(folder);
        Safetensors data = intact(folder, RunFolder.DATA, manifest);
        Prediction prediction = new StoredData(data).read(manifest, (network, chains) -> {
            if (!manifest.files().containsKey(StoredModel.WEIGHTS)) {
                return new LazyFit(() -> keep(
                        manifest.settings()
                                .train(
                                        network,
                                        chains,
                                        progress,
                                        Runtime.getRuntime().availableProcessors()),
                        folder,
                        manifest));
            }
            return LazyFit.of(StoredModel.read(
                    manifest.settings().architecture(),
                    intact(folder, StoredModel.WEIGHTS, manifest),
                    manifest.format() < 3 ? data : intact(folder, StoredModel.EMBEDDINGS, manifest)));
        });
        return new StoredRun(folder, manifest, prediction);
    }

    /** Stores a model that has just been trained, so that no later command trains it again. */
    private static Fit keep(Fit fit, Path folder, Manifest opened) {
        if (Files.isWritable(folder)) {
            try (Claim claim = Claim.of(folder, PATIENCE)) {
                Manifest now = Manifest.read(folder);
                if (now.equals(opened)) {
                    Map<String, AtomicFile.Content> files = StoredModel.of(fit);
                    Checksums.requireReplaceable(folder, files.keySet(), now.files());
                    claim.commit(files, Manifest.FILE, checksums -> Index.text(now.with(checksums)));
                }
            }
        }
        return fit;
    }

    private static Safetensors intact(Path folder, String name, Manifest manifest) {
        if (!Checksums.match(folder, name, manifest.files())) {
            throw new InputException(folder.resolve(name) + ": missing, or changed since the run wrote it");
        }
        return Safetensors.read(folder.resolve(name));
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
    public List<Analysis.Stored> analyses() {
        return ledger().analyses();
    }

    /**
     * Returns the rows of a table that an analysis of this run wrote, each by its headings. There are none if it is
     * absent or has been edited.
     */
    public List<Map<String, String>> table(String name) {
        if (!Checksums.match(folder, name, ledger().files())) {
            return List.of();
        }
        return Tsv.read(folder.resolve(name));
    }

    /** Puts an analysis's files in the folder, all or none. It replaces only unedited files of earlier analyses. */
    public void add(Analysis analysis) {
        try (Claim claim = Claim.of(folder, PATIENCE)) {
            if (!Manifest.read(folder).fingerprint().equals(manifest.fingerprint())) {
                throw new InputException(folder + ": the run was replaced while it was being analysed. Try again");
            }
            Ledger ledger = Ledger.current(folder, manifest);
            Checksums.requireReplaceable(folder, analysis.files().keySet(), ledger.files());
            claim.commit(analysis.files(), Ledger.FILE, checksums -> Index.text(ledger.with(analysis, checksums)));
        }
    }

    private Ledger ledger() {
        Ledger ledger = Ledger.read(folder);
        return ledger.describes(manifest) ? ledger : Ledger.empty("");
    }
}
