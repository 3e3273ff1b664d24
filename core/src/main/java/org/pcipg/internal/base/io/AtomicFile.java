package org.pcipg.internal.base.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.util.concurrent.ThreadLocalRandom;
import org.pcipg.io.InputException;
import org.pcipg.io.Source;

/** Writes a file that is either whole or, after a crash, as it was before. */
public final class AtomicFile {
    /** Something that can be written. */
    public interface Content {
        void writeTo(OutputStream out) throws IOException;

        static Content of(String text) {
            return out -> out.write(text.getBytes(UTF_8));
        }
    }

    private AtomicFile() {}

    /** Writes beside the target and then renames. Returns the SHA-256 of what was written. */
    public static String write(Path target, Content content) {
        Path partial = target.resolveSibling("." + target.getFileName() + "."
                + Long.toHexString(ThreadLocalRandom.current().nextLong()));
        MessageDigest digest = Source.digest();
        try {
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
        } catch (UncheckedIOException e) {
            throw InputException.of(target, requireNonNull(e.getCause()));
        } catch (IOException e) {
            throw InputException.of(target, e);
        }
        return Source.hex(digest);
    }
}
