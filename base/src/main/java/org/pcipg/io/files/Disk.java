package org.pcipg.io.files;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.pcipg.io.InputException;

/** Calls on the file system whose failures reach the user as an {@link InputException} that names the place. */
public final class Disk {
    /** A call that gives something. */
    public interface Call<T> {
        T get() throws IOException;
    }

    /** A call that only changes something. */
    public interface Change {
        void run() throws IOException;
    }

    private Disk() {}

    public static <T> T get(Object place, Call<T> call) {
        try {
            return call.get();
        } catch (UncheckedIOException e) {
            throw InputException.of(place, requireNonNull(e.getCause()));
        } catch (IOException e) {
            throw InputException.of(place, e);
        }
    }

    public static void change(Object place, Change change) {
        get(place, () -> {
            change.run();
            return place;
        });
    }

    /** Makes a folder and those above it, as far as they are missing. */
    public static Path folder(Path folder) {
        return get(folder, () -> Files.createDirectories(folder));
    }

    /** Lists in order the files of a folder, through links and down to a depth. A depth of 1 is the folder's own files. */
    public static List<Path> files(Path folder, int depth) {
        return get(folder, () -> {
            try (Stream<Path> all = Files.walk(folder, depth, FileVisitOption.FOLLOW_LINKS)) {
                return all.filter(file -> !Files.isDirectory(file)).sorted().toList();
            }
        });
    }
}
