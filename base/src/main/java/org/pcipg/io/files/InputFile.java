package org.pcipg.io.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.AccessMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.util.Iterator;
import java.util.Optional;
import java.util.function.LongConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;
import org.pcipg.io.InputException;
import org.pcipg.io.Source;
import org.pcipg.parallel.Cancellation;

/**
 * A user's file, read once from start to end, so that a pipe serves too. It is unpacked if gzipped or zipped. The path
 * {@code -} is standard input, and {@code FILE#PART} is one member of a zip or one sheet of a workbook.
 */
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

    private final String name;
    private final String part;
    private final MessageDigest digest = Source.digest();
    private final Counting stored;
    private final @Nullable Zip zip;
    private final BufferedInputStream content;

    private InputFile(String name, String part, InputStream raw, long limit) throws IOException {
        this.name = name;
        this.part = part;
        stored = new Counting(new DigestInputStream(raw, digest), count -> {});
        BufferedInputStream in = new BufferedInputStream(stored, BUFFER);
        zip = startsWith(in, "PK\3\4") ? Zip.of(in) : null;
        if (zip != null) {
            in = new BufferedInputStream(zip.choose(part), BUFFER);
        }
        InputStream unpacked = startsWith(in, "\37\213") ? new GZIPInputStream(in, BUFFER) : in;
        Counting size = stored;
        content = new BufferedInputStream(new Counting(unpacked, count -> check(count, size.count, limit)), BUFFER);
    }

    public static <T> T read(Path path, Reader<T> reader) {
        return read(path, MAX_BYTES, reader);
    }

    /** Reads a file of at most {@code limit} bytes unpacked. Every failure becomes an {@link InputException}. */
    public static <T> T read(Path path, long limit, Reader<T> reader) {
        String name = path.toString();
        if (name.equals("-")) {
            return read("standard input", "", System.in, limit, reader);
        }
        Matcher split = Pattern.compile("(?i)(.+\\.(?:zip|xlsx))#(.+)").matcher(name);
        boolean hasPart = split.matches() && !Files.exists(path);
        Path file = hasPart ? Path.of(split.group(1)) : path;
        try {
            file.getFileSystem().provider().checkAccess(file, AccessMode.READ);
            if (Files.isDirectory(file)) {
                throw new InputException(path + ": this is a folder, and a file is needed");
            }
            if (Files.size(file) > limit) {
                throw new IOException(tooLarge(limit));
            }
            // Files.newInputStream cannot tell what is available in a pipe.
            try (InputStream raw = new FileInputStream(file.toFile())) {
                return read(name, hasPart ? split.group(2) : "", raw, limit, reader);
            }
        } catch (IOException e) {
            throw InputException.of(file, e);
        }
    }

    /** Reads bytes that came from elsewhere, such as an archive, as if they were a file of that name. */
    public static <T> T read(String name, byte[] bytes, long limit, Reader<T> reader) {
        return read(name, "", new ByteArrayInputStream(bytes), limit, reader);
    }

    private static <T> T read(String name, String part, InputStream raw, long limit, Reader<T> reader) {
        try {
            return reader.read(new InputFile(name, part, raw, limit));
        } catch (UncheckedIOException e) {
            throw InputException.of(name, requireNonNull(e.getCause()));
        } catch (IOException e) {
            throw InputException.of(name, e);
        } finally {
            Cancellation.check(); // a parser may have taken the cancellation for a fault in the file
        }
    }

    /** The name to use in messages. */
    public String name() {
        return name;
    }

    /** Whether the name has this extension, before any for packing. */
    public boolean hasExtension(String extension) {
        return name.matches("(?is).*\\." + extension + "(\\.gz|\\.zip)*");
    }

    public InputStream stream() {
        return content;
    }

    /** The rows of the chosen sheet, if this is a workbook. */
    Optional<Iterator<Row>> sheet(String usual) throws IOException {
        return zip == null || !zip.isWorkbook()
                ? Optional.empty()
                : Optional.of(Workbook.rows(zip.bytes(), part, usual, zip.hasStyles(), this));
    }

    /** Returns the next bytes without using them up. */
    public byte[] peek(int count) throws IOException {
        return peek(content, count);
    }

    /** Reads to the end, and returns the record of this input. */
    public Source source(String role) throws IOException {
        stored.transferTo(OutputStream.nullOutputStream());
        String shortName = name.substring(Math.max(name.lastIndexOf('/'), name.lastIndexOf(File.separatorChar)) + 1);
        return new Source(role, shortName, Source.hex(digest));
    }

    public InputException error(String problem) {
        return new InputException(name + ": " + problem);
    }

    public InputException error(long line, String problem) {
        return InputException.at(name, line, problem);
    }

    private static boolean startsWith(BufferedInputStream in, String magic) throws IOException {
        return new String(peek(in, magic.length()), ISO_8859_1).equals(magic);
    }

    private static byte[] peek(BufferedInputStream in, int count) throws IOException {
        in.mark(count);
        byte[] bytes = in.readNBytes(count);
        in.reset();
        return bytes;
    }

    static void check(long unpacked, long packed, long limit) {
        if (unpacked > limit) {
            throw new UncheckedIOException(new IOException(tooLarge(limit)));
        }
        if (unpacked > GRACE && unpacked > MAX_RATIO * packed) {
            throw new UncheckedIOException(
                    new IOException("unpacks to over " + MAX_RATIO + " times its size, which no real data does"));
        }
    }

    private static String tooLarge(long limit) {
        return "larger than the limit of " + (limit >> 20) + " MB";
    }

    private static final class Counting extends FilterInputStream {
        private final LongConsumer listener;
        private long count;

        Counting(InputStream in, LongConsumer listener) {
            super(in);
            this.listener = listener;
        }

        /** A parser may close what it was given, but the checksum needs the rest. Whoever opened the file closes it. */
        @Override
        public void close() {}

        @Override
        public int read(byte[] bytes, int offset, int length) throws IOException {
            Cancellation.check();
            int read = in.read(bytes, offset, length);
            count += Math.max(0, read);
            listener.accept(count);
            return read;
        }
    }
}
