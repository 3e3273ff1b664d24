package org.pcipg.run;

import java.io.IOException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.pcipg.io.InputException;
import org.pcipg.model.Checkpoint;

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

    private RunWriter(Path folder) {
        this.folder = folder;
        created = !Files.exists(folder);
        try {
            if (created) {
                Files.createDirectories(folder);
            }
        } catch (IOException e) {
            throw InputException.of(folder, e);
        }
        claim = Claim.of(folder, Duration.ZERO);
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
                throw new InputException(folder + ": holds an unfinished run. Continue it with --resume, or delete "
                        + writer.claim.scratch("") + " to start again");
            }
            return writer;
        } catch (RuntimeException e) {
            writer.close();
            throw e;
        }
    }

    /** Where training should save itself, so that a later writer can resume it. */
    public Checkpoint checkpoint() {
        return new Checkpoint(claim.scratch(CHECKPOINT), CHECKPOINT_INTERVAL);
    }

    /**
     * Puts the results in place, and clears away the checkpoint. Analyses of an earlier, different run move to a folder
     * of their own. Close this writer before adding to the run that it returns.
     */
    public StoredRun write(Prediction prediction) {
        claim.commit(RunFolder.contents(prediction), Manifest.FILE, checksums -> {
            requireOurs();
            return Index.text(Manifest.of(prediction, checksums));
        });
        claim.clearScratch();
        Manifest manifest = Manifest.read(folder);
        deleteEarlierModel(manifest);
        Ledger.current(folder, manifest);
        return new StoredRun(folder, manifest, prediction);
    }

    private void deleteEarlierModel(Manifest manifest) {
        try {
            for (String name : RunFolder.FILES) {
                if (!manifest.files().containsKey(name)) {
                    Files.deleteIfExists(folder.resolve(name));
                }
            }
        } catch (IOException e) {
            throw InputException.of(folder, e);
        }
    }

    private void requireOurs() {
        Map<String, String> ours = Files.exists(folder.resolve(Manifest.FILE), LinkOption.NOFOLLOW_LINKS)
                ? Manifest.read(folder).files()
                : Map.of();
        Checksums.requireReplaceable(folder, RunFolder.FILES, ours);
        Checksums.requireReplaceable(
                folder, List.of(Analysis.REPORT_FILE), Ledger.read(folder).files());
    }

    /** Gives up the claim. A checkpoint stays, and a folder that was made for nothing goes. */
    @Override
    public void close() {
        claim.close();
        try {
            if (created) {
                Files.deleteIfExists(folder);
            }
        } catch (DirectoryNotEmptyException inUse) {
            // It holds results or a checkpoint.
        } catch (IOException e) {
            throw InputException.of(folder, e);
        }
    }
}
