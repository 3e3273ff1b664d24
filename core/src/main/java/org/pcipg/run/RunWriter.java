package org.pcipg.run;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.pcipg.io.AtomicFile;
import org.pcipg.io.InputException;
import org.pcipg.model.Checkpoint;

/**
 * A claim on an output folder, from before training until the results are in place. It replaces only what an earlier run
 * wrote and nobody has changed. Results are gathered in a hidden folder and then renamed, the manifest last.
 */
public final class RunWriter implements AutoCloseable {
    private static final String WORK = ".pcipg-unfinished";
    private static final String CHECKPOINT = "checkpoint.safetensors";
    private static final String LOCK = "lock";
    private static final Duration CHECKPOINT_INTERVAL = Duration.ofSeconds(30);

    private final Path folder;
    private final Path work;
    private final boolean created;
    private final FileChannel lock;

    private RunWriter(Path folder) throws IOException {
        this.folder = folder;
        work = folder.resolve(WORK);
        created = !Files.exists(folder);
        Files.createDirectories(work);
        lock = FileChannel.open(work.resolve(LOCK), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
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
        requireOurs(folder);
        try {
            RunWriter writer = new RunWriter(folder);
            if (!writer.tryLock()) {
                writer.lock.close();
                throw new InputException(folder + ": another pcipg is writing here");
            }
            if (!resume && writer.checkpoint().exists()) {
                writer.close();
                throw new InputException(folder + ": holds an unfinished run. Continue it with --resume, or delete "
                        + writer.work + " to start again");
            }
            return writer;
        } catch (IOException e) {
            throw InputException.of(folder, e);
        }
    }

    /** Where training should save itself, so that a later writer can resume it. */
    public Checkpoint checkpoint() {
        return new Checkpoint(work.resolve(CHECKPOINT), CHECKPOINT_INTERVAL);
    }

    /** Puts the results in place, and clears away the checkpoint. */
    public void write(Prediction prediction) {
        Map<String, String> checksums = new TreeMap<>();
        RunFolder.contents(prediction)
                .forEach((name, content) -> checksums.put(name, AtomicFile.write(work.resolve(name), content)));
        requireOurs(folder);
        AtomicFile.write(
                work.resolve(Manifest.FILE),
                AtomicFile.Content.of(Manifest.of(prediction, checksums).toJson()));
        try {
            for (String name : checksums.keySet()) {
                Files.move(work.resolve(name), folder.resolve(name), StandardCopyOption.ATOMIC_MOVE);
            }
            Files.move(work.resolve(Manifest.FILE), folder.resolve(Manifest.FILE), StandardCopyOption.ATOMIC_MOVE);
            try (Stream<Path> rest = Files.list(work)) {
                for (Path file : rest.filter(path -> !path.endsWith(LOCK)).toList()) {
                    Files.delete(file);
                }
            }
        } catch (IOException e) {
            throw InputException.of(folder, e);
        }
    }

    private boolean tryLock() throws IOException {
        try {
            return lock.tryLock() != null;
        } catch (OverlappingFileLockException heldInThisProcess) {
            return false;
        }
    }

    /** The manifest in the hidden folder counts too: it vouches for files that a run cut short had already moved. */
    private static void requireOurs(Path folder) {
        List<Manifest> manifests = Stream.of(folder, folder.resolve(WORK))
                .filter(place -> Files.exists(place.resolve(Manifest.FILE), LinkOption.NOFOLLOW_LINKS))
                .map(Manifest::read)
                .toList();
        for (String name : RunFolder.FILES) {
            Path file = folder.resolve(name);
            if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)
                    && manifests.stream().noneMatch(m -> m.vouchesFor(file))) {
                throw new InputException(file + ": pcipg did not write this file, or it has been edited since."
                        + " Move it, or choose another folder");
            }
        }
    }

    /** Gives up the claim. A checkpoint stays, and folders that were made for nothing go. */
    @Override
    public void close() {
        try {
            lock.close();
            Files.deleteIfExists(work.resolve(LOCK));
            Files.deleteIfExists(work);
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
