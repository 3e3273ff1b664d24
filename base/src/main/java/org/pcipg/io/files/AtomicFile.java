package org.pcipg.io.files;

import java.io.BufferedOutputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.util.concurrent.ThreadLocalRandom;
import org.pcipg.io.FileContent;
import org.pcipg.io.Source;

/** Writes a file that is either whole or, after a crash, as it was before. */
public final class AtomicFile {

    private AtomicFile() {}

    public static String write(Path target, String text) {
        return write(target, FileContent.of(text));
    }

    /** Writes beside the target and then renames. Returns the SHA-256 of what was written. */
    public static String write(Path target, FileContent content) {
        Path partial = target.resolveSibling("." + target.getFileName() + "."
                + Long.toHexString(ThreadLocalRandom.current().nextLong()));
        MessageDigest digest = Source.digest();
        Disk.change(target, () -> {
            try (FileChannel channel =
                    FileChannel.open(partial, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                OutputStream out = new BufferedOutputStream(
                        new DigestOutputStream(Channels.newOutputStream(channel), digest), 1 << 16);
                content.writeTo(out);
                out.flush();
                channel.force(false);
                Files.move(partial, target, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(partial);
            }
        });
        return Source.hex(digest);
    }
}
