package org.pcipg.run.store;

import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.util.Collection;
import java.util.Map;
import org.pcipg.io.InputException;
import org.pcipg.io.Source;
import org.pcipg.io.files.Disk;

/** Tells the files that pcipg wrote, and nobody has changed, from all others. */
final class Checksums {
    private Checksums() {}

    /** Whether a file in a folder has the SHA-256 that is listed under its name. */
    static boolean match(Path folder, String name, Map<String, String> listed) {
        Path file = folder.resolve(name);
        if (!listed.containsKey(name) || !Files.isRegularFile(file)) {
            return false;
        }
        MessageDigest digest = Source.digest();
        Disk.change(file, () -> Files.copy(file, new DigestOutputStream(OutputStream.nullOutputStream(), digest)));
        return Source.hex(digest).equals(listed.get(name));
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

    /** Deletes those of the named files that are listed and unchanged. */
    static void delete(Path folder, Collection<String> names, Map<String, String> listed) {
        for (String name : names) {
            if (match(folder, name, listed)) {
                Disk.change(folder, () -> Files.delete(folder.resolve(name)));
            }
        }
    }
}
