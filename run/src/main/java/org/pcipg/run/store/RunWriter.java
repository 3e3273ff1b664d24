package org.pcipg.run.store;

import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pcipg.calling.profiles.ProfileNetwork;
import org.pcipg.calling.results.Candidate;
import org.pcipg.contacts.ContactMap;
import org.pcipg.io.FileContent;
import org.pcipg.io.InputException;
import org.pcipg.io.Source;
import org.pcipg.io.files.Disk;
import org.pcipg.io.files.Setting;
import org.pcipg.model.Checkpoint;
import org.pcipg.parallel.Workers;
import org.pcipg.run.Analysis;
import org.pcipg.run.Prediction;
import org.pcipg.run.StoredRun;

/**
 * A claim on an output folder, from before training until the results are in place. It replaces only what an earlier run
 * wrote and nobody has changed.
 */
public final class RunWriter implements AutoCloseable {
    private static final String CHECKPOINT = "checkpoint.safetensors";
    private static final Duration CHECKPOINT_INTERVAL = Duration.ofSeconds(30);

    private final Path folder;
    private final boolean created;
    private final Claim claim;
    private List<String> warnings = List.of();
    private int threads = Runtime.getRuntime().availableProcessors();

    private RunWriter(Path folder) {
        this.folder = folder;
        created = !Files.exists(folder);
        claim = Claim.of(created ? Disk.folder(folder) : folder, Duration.ZERO);
    }

    /**
     * Claims a folder, making it if need be.
     *
     * @param resume whether an unfinished run in it is to be continued; if not, one is an error
     */
    public static RunWriter open(Path folder, boolean resume) {
        if (Files.exists(folder) && !Files.isDirectory(folder)) {
            throw new InputException(folder + ": this is a file, and the results need a folder");
        }
        RunWriter writer = new RunWriter(folder);
        try {
            writer.requireOurs();
            if (!resume && writer.checkpoint().exists()) {
                throw new InputException(folder + ": holds an unfinished run. Continue it with " + Setting.RESUME
                        + ", or delete " + writer.claim.scratch("") + " to start again");
            }
            return writer;
        } catch (RuntimeException e) {
            writer.close();
            throw e;
        }
    }

    /** Sets how many files are made at a time. */
    public RunWriter threads(int count) {
        threads = count;
        return this;
    }

    /** Sets the warnings about the inputs, which the run keeps for its report. */
    public RunWriter warnings(List<String> texts) {
        warnings = texts;
        return this;
    }

    /** Where training should save itself, so that a later writer can resume it. */
    public Checkpoint checkpoint() {
        return new Checkpoint(claim.scratch(CHECKPOINT), CHECKPOINT_INTERVAL);
    }

    public StoredRun write(Prediction prediction) {
        return write(prediction, null, note -> {});
    }

    /**
     * Puts the results in place, and clears away the checkpoint. Close this writer before adding to the run that it returns.
     * Analyses of the same run carry over as far as they hold, and the folder's others move to a folder of their own.
     *
     * @param origin the run that the list was selected from, if any. Its analyses come before the folder's
     * @param notes hears what became of the analyses
     */
    public StoredRun write(Prediction prediction, @Nullable StoredRun origin, Consumer<String> notes) {
        Ledger ledger = Ledger.read(folder);
        Inheritance inheritance = new Inheritance(prediction, folder);
        if (origin != null && !Disk.get(folder, () -> Files.isSameFile(origin.folder(), folder))) {
            inheritance.take(origin);
        }
        if (ledger.analyses().stream().anyMatch(analysis -> !analysis.files().containsKey(Analysis.REPORT_FILE))) {
            sameRun(prediction).ifPresent(inheritance::take);
        }
        try (Workers workers = new Workers(threads)) { // on all threads, before any file waits for the forms
            List<Candidate> listed = prediction.selected();
            workers.map(listed.size(), c -> prediction.familyOf().apply(listed.get(c)));
        }
        Map<String, FileContent> own = RunFiles.contents(prediction);
        Map<String, FileContent> files = new TreeMap<>(inheritance.files());
        files.putAll(own);
        Map<String, String> earlier = new TreeMap<>(earlierFiles());
        claim.commit(files, threads, checksums -> {
            requireOurs();
            inheritance.makeRoom(ledger, notes);
            List<Analysis.Stored> heirs = inheritance.analyses(checksums);
            checksums.keySet().retainAll(own.keySet());
            Manifest bare = Manifest.of(prediction, checksums);
            Manifest manifest = bare.warning(Stream.concat(
                    origin == null ? Stream.of() : Manifest.of(origin).warningsFor(bare), warnings.stream()));
            return Map.of(Manifest.FILE, manifest, Ledger.FILE, Ledger.of(manifest.fingerprint(), heirs));
        });
        claim.clearScratch();
        earlier.keySet().removeAll(own.keySet());
        Checksums.delete(folder, RunFiles.FILES, earlier);
        inheritance.announce(notes);
        return new Store(folder, Manifest.read(folder), prediction);
    }

    /** Returns the names of the networks of the folder's run, if it has one that was made from other data than this. */
    public Optional<String> otherData(Prediction prediction) {
        if (!Files.exists(folder.resolve(Manifest.FILE))) {
            return Optional.empty();
        }
        Manifest held = Manifest.read(folder);
        List<String> data = Manifest.of(prediction, Map.of()).data();
        if ((!data.isEmpty() && data.equals(held.data())) || sameRun(prediction).isPresent()) {
            return Optional.empty();
        }
        List<Source> networks = held.inputs("network", ProfileNetwork.ROLE, ContactMap.AS_NETWORK);
        return Optional.of(String.join(", ", StoredData.map(networks, Source::name)));
    }

    /** Returns the folder's run, if the prediction is another list from it. */
    private Optional<StoredRun> sameRun(Prediction prediction) {
        try {
            StoredRun held = StoredRun.open(folder);
            return StoredData.areOneRun(held.prediction(), prediction) ? Optional.of(held) : Optional.empty();
        } catch (InputException notWhole) {
            return Optional.empty();
        }
    }

    /** Returns the checksums of the earlier run's files. */
    private Map<String, String> earlierFiles() {
        return Files.exists(folder.resolve(Manifest.FILE), LinkOption.NOFOLLOW_LINKS)
                ? Manifest.read(folder).files()
                : Map.of();
    }

    private void requireOurs() {
        Checksums.requireReplaceable(folder, RunFiles.FILES, earlierFiles());
        Checksums.requireReplaceable(
                folder, List.of(Analysis.REPORT_FILE), Ledger.read(folder).files());
    }

    /** Gives up the claim. A checkpoint stays, and a folder that was made for nothing goes. */
    @Override
    public void close() {
        claim.close();
        Disk.change(folder, () -> {
            try {
                if (created) {
                    Files.deleteIfExists(folder);
                }
            } catch (DirectoryNotEmptyException inUse) {
                // It holds results or a checkpoint.
            }
        });
    }
}
