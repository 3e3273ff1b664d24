package org.pcipg.io;

import static java.util.Objects.requireNonNull;

import java.io.BufferedInputStream;
import java.io.FileInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.util.zip.GZIPInputStream;

/** A user's file, read once from start to end, so that a pipe serves too. It is unpacked if gzipped. */
public final class InputFile {
    /** The most that one file may hold, unpacked. */
    public static final long MAX_BYTES = 16L << 30;

    /** Real tables pack up to about 50-fold. Past {@link #GRACE} bytes, this much is a decompression bomb. */
    private static final int MAX_RATIO = 300;

    private static final int GRACE = 32 << 20;
    private static final int BUFFER = 1 << 16;

    /** What a format's reader does with an open file. */
    public interface Reader<T> {
        T read(InputFile file) throws IOException;
    }

    private final Path path;
    private final MessageDigest digest = Source.digest();
    private final Counting stored;
    private final BufferedInputStream content;

    private InputFile(Path path, InputStream raw, long limit) throws IOException {
        this.path = path;
        stored = new Counting(new DigestInputStream(raw, digest), count -> {});
        BufferedInputStream packed = new BufferedInputStream(stored, BUFFER);
        byte[] magic = peek(packed, 2);
        boolean gzipped = magic.length == 2 && magic[0] == 0x1f && magic[1] == (byte) 0x8b;
        InputStream unpacked = gzipped ? new GZIPInputStream(packed, BUFFER) : packed;
        content = new BufferedInputStream(new Counting(unpacked, count -> check(count, limit)), BUFFER);
    }

    public static <T> T read(Path path, Reader<T> reader) {
        return read(path, MAX_BYTES, reader);
    }

    /** Reads a file of at most {@code limit} bytes unpacked. Every failure becomes an {@link InputException}. */
    public static <T> T read(Path path, long limit, Reader<T> reader) {
        try {
            path.getFileSystem().provider().checkAccess(path, java.nio.file.AccessMode.READ);
            if (Files.isDirectory(path)) {
                throw new InputException(path + ": this is a folder, and a file is needed");
            }
            // Files.newInputStream cannot tell what is available in a pipe.
            try (InputStream raw = new FileInputStream(path.toFile())) {
                return reader.read(new InputFile(path, raw, limit));
            }
        } catch (UncheckedIOException e) {
            throw InputException.of(path, requireNonNull(e.getCause()));
        } catch (IOException e) {
            throw InputException.of(path, e);
        }
    }

    /** The name to use in messages. */
    public String name() {
        return path.toString();
    }

    public InputStream stream() {
        return content;
    }

    /** Returns the next bytes without using them up. */
    public byte[] peek(int count) throws IOException {
        return peek(content, count);
    }

    /** Reads to the end, and returns the record of this input. */
    public Source source(String role) throws IOException {
        stored.transferTo(OutputStream.nullOutputStream());
        return new Source(role, String.valueOf(path.getFileName()), Source.hex(digest));
    }

    public InputException error(String problem) {
        return new InputException(name() + ": " + problem);
    }

    public InputException error(long line, String problem) {
        return InputException.at(name(), line, problem);
    }

    private static byte[] peek(BufferedInputStream in, int count) throws IOException {
        in.mark(count);
        byte[] bytes = in.readNBytes(count);
        in.reset();
        return bytes;
    }

    private void check(long unpacked, long limit) {
        if (unpacked > limit) {
            throw error("larger than the limit of " + (limit >> 20) + " MB");
        }
        if (unpacked > GRACE && unpacked > MAX_RATIO * stored.count) {
            throw error("unpacks to over " + MAX_RATIO + " times its size, which no real data does");
        }
    }

    private static final class Counting extends FilterInputStream {
        private final java.util.function.LongConsumer listener;
        private long count;

        Counting(InputStream in, java.util.function.LongConsumer listener) {
            super(in);
            this.listener = listener;
        }

        @Override
        public int read(byte[] bytes, int offset, int length) throws IOException {
            int read = in.read(bytes, offset, length);
            count += Math.max(0, read);
            listener.accept(count);
            return read;
        }
    }
}
