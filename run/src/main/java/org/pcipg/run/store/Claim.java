package org.pcipg.run.store;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pcipg.io.FileContent;
import org.pcipg.io.InputException;
import org.pcipg.io.files.AtomicFile;
import org.pcipg.io.files.Disk;
import org.pcipg.parallel.Workers;

/**
 * The sole right to change a run folder. New files are gathered in a hidden folder, and one rename there commits them
 * all. A crash before that rename leaves the earlier files as they were; after it, the next claim completes the change.
 */
final class Claim implements AutoCloseable {
    private static final String WORK = ".pcipg-unfinished";
    private static final String GATHERING = "gathering";
    private static final String COMMITTED = "committed";
    private static final String LOCK = "lock";
    private static final List<String> INDEXES = List.of(Ledger.FILE, Manifest.FILE);

    /** Closing any channel to a file drops the process's lock on it, so threads must not open each other's lock. */
    private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

    private final Path folder;
    private final Path work;
    private final FileChannel lock;

    private Claim(Path folder, FileChannel lock) {
        this.folder = folder;
        this.lock = lock;
        work = folder.resolve(WORK);
    }

    /** Claims a folder that exists, waiting so long for another claim to end. */
    static Claim of(Path folder, Duration patience) {
        long deadline = System.nanoTime() + patience.toNanos();
        return Disk.get(folder, () -> {
            Path real = folder.toRealPath();
            FileChannel lock;
            while ((lock = lock(real)) == null) {
                if (System.nanoTime() >= deadline) {
                    throw new InputException(folder + ": another pcipg is writing here");
                }
                LockSupport.parkNanos(20_000_000);
            }
            Claim claim = new Claim(real, lock);
            try {
                claim.publish();
                deleteTree(claim.work.resolve(GATHERING));
            } catch (IOException e) {
                claim.close();
                throw e;
            }
            return claim;
        });
    }

    /** Whether a committed change is still on its way into the folder. */
    static boolean isChanging(Path folder) {
        return Files.exists(folder.resolve(WORK).resolve(COMMITTED));
    }

    private static @Nullable FileChannel lock(Path folder) throws IOException {
        if (!HELD.add(folder)) {
            return null;
        }
        FileChannel channel = null;
        boolean locked = false;
        try {
            Path file = Files.createDirectories(folder.resolve(WORK)).resolve(LOCK);
            channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            locked = channel.tryLock() != null && channel.size() == 0;
            return locked ? channel : null;
        } catch (NoSuchFileException removedByItsLastHolder) {
            return null;
        } finally {
            if (!locked) {
                if (channel != null) {
                    channel.close();
                }
                HELD.remove(folder);
            }
        }
    }

    /** A place that outlasts the claim, for work in progress. */
    Path scratch(String name) {
        return work.resolve(name);
    }

    /**
     * Puts files in place, all or none.
     *
     * @param indexes is given each file's SHA-256, and returns the {@link Index} records that list them, by file name
     */
    void commit(
            Map<String, FileContent> files, int threads, Function<Map<String, String>, Map<String, Record>> indexes) {
        Path gathering = work.resolve(GATHERING);
        Disk.change(folder, () -> {
            try {
                for (var index : indexes.apply(write(files, gathering, threads)).entrySet()) {
                    AtomicFile.write(place(gathering, index.getKey()), Index.text(index.getValue()));
                }
                Files.move(gathering, work.resolve(COMMITTED), StandardCopyOption.ATOMIC_MOVE);
            } finally {
                deleteTree(gathering);
            }
            publish();
        });
    }

    private Map<String, String> write(Map<String, FileContent> files, Path root, int threads) {
        List<Map.Entry<String, FileContent>> all = List.copyOf(files.entrySet());
        Map<String, String> checksums = new ConcurrentSkipListMap<>();
        try (Workers workers = new Workers(threads)) {
            workers.run(all.size(), i -> {
                String name = all.get(i).getKey();
                Path file = Disk.get(folder, () -> place(root, name));
                checksums.put(name, AtomicFile.write(file, all.get(i).getValue()));
            });
        }
        return checksums;
    }

    /** The old index goes first and the new one comes last, so a folder in between does not look finished. */
    private void publish() throws IOException {
        Path committed = work.resolve(COMMITTED);
        List<String> names = tree(committed).stream()
                .filter(Files::isRegularFile)
                .map(file -> committed.relativize(file).toString())
                .sorted(Comparator.comparing(INDEXES::indexOf))
                .toList();
        for (String index : INDEXES) {
            if (names.contains(index)) {
                Files.deleteIfExists(folder.resolve(index));
            }
        }
        for (String name : names) {
            Files.move(committed.resolve(name), place(folder, name), StandardCopyOption.ATOMIC_MOVE);
        }
        deleteTree(committed);
    }

    /** Returns a file's path, after making the folders above it. */
    static Path place(Path root, String name) throws IOException {
        Path file = root.resolve(name);
        Files.createDirectories(file.getParent());
        return file;
    }

    /** Deletes all work in progress. */
    void clearScratch() {
        Disk.change(work, () -> {
            for (Path file : tree(work)) {
                if (!file.equals(work) && !file.endsWith(LOCK)) {
                    Files.delete(file);
                }
            }
        });
    }

    private static void deleteTree(Path root) throws IOException {
        for (Path file : tree(root)) {
            Files.delete(file);
        }
    }

    /** Lists each folder after its content. */
    private static List<Path> tree(Path root) throws IOException {
        if (!Files.exists(root)) {
            return List.of();
        }
        try (Stream<Path> files = Files.walk(root)) {
            return files.sorted(Comparator.reverseOrder()).toList();
        }
    }

    @Override
    public void close() {
        try {
            try (lock) {
                Files.deleteIfExists(work.resolve(LOCK));
                // Tells a process that opened this file just before it went that the lock on it is worthless.
                lock.write(ByteBuffer.allocate(1));
            }
            Files.deleteIfExists(work);
        } catch (IOException inUseOrFull) {
            // What stays is work in progress, another's lock or an empty folder.
        } finally {
            HELD.remove(folder);
        }
    }
}
