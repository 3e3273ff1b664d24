package org.pcipg.internal.run;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import org.pcipg.io.InputException;
import org.pcipg.io.Source;

/** Tells the files that pcipg wrote, and nobody has changed, from all others. */
final class Checksums {
    private Checksums() {}

    /** Whether a file in a folder has the SHA-256 that is listed under its name. */
    static boolean match(Path folder, String name, Map<String, String> listed) {
        Path file = folder.resolve(name);
        return listed.containsKey(name) && Files.isRegularFile(file) && of(file).equals(listed.get(name));
    }

    static void requireReplaceable(Path folder, Collection<String> names, Map<String, String> listed) {
        for (String name : names) {
            if (Files.exists(folder.resolve(name), LinkOption.NOFOLLOW_LINKS) && !match(folder, name, listed)) {
                throw new InputException(folder.resolve(name)
                        + ": pcipg did not write this file, or it has been edited since."
                        + " Move it, or choose another folder");
            }
        }
    }

    /** Returns, for those of the files that exist, what any change to them would change. */
    static Map<String, Object> stamps(Path folder, Collection<String> names) {
        Map<String, Object> stamps = new HashMap<>();
        try {
            for (String name : names) {
                if (Files.exists(folder.resolve(name), LinkOption.NOFOLLOW_LINKS)) {
                    stamps.put(
                            name,
                            Files.readAttributes(
                                    folder.resolve(name), "size,lastModifiedTime,fileKey", LinkOption.NOFOLLOW_LINKS));
                }
            }
        } catch (IOException e) {
            throw InputException.of(folder, e);
        }
        return stamps;
    }

    /** Deletes those of the named files that are listed and unchanged. */
    static void delete(Path folder, Collection<String> names, Map<String, String> listed) {
        try {
            for (String name : names) {
                if (match(folder, name, listed)) {
                    Files.delete(folder.resolve(name));
                }
            }
        } catch (IOException e) {
            throw InputException.of(folder, e);
        }
    }

    private static String of(Path file) {
        MessageDigest digest = Source.digest();
        try (OutputStream sink = new DigestOutputStream(OutputStream.nullOutputStream(), digest)) {
            Files.copy(file, sink);
        } catch (IOException e) {
            throw InputException.of(file, e);
        }
        return Source.hex(digest);
    }
}
