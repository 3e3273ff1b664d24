package org.pcipg.io.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.AccessMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.util.Iterator;
import java.util.Optional;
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
        stored = new Counting(new DigestInputStream(raw, digest), Long.MAX_VALUE);
        BufferedInputStream in = new BufferedInputStream(stored, BUFFER);
        zip = startsWith(in, "PK\3\4") ? Zip.of(in) : null;
        if (zip != null) {
            in = new BufferedInputStream(zip.choose(part), BUFFER);
        }
        InputStream unpacked = startsWith(in, "\37\213") ? new GZIPInputStream(in, BUFFER) : in;
        content = new BufferedInputStream(new Counting(unpacked, limit), BUFFER);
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
        return Disk.get(file, () -> {
            file.getFileSystem().provider().checkAccess(file, AccessMode.READ);
            if (Files.isDirectory(file)) {
                throw new IOException("this is a folder, and a file is needed");
            }
            check(Files.size(file), Files.size(file), limit);
            // Files.newInputStream cannot tell what is available in a pipe.
            try (InputStream raw = new FileInputStream(file.toFile())) {
                return read(name, hasPart ? split.group(2) : "", raw, limit, reader);
            }
        });
    }

    /** Reads bytes that came from elsewhere, such as an archive, as if they were a file of that name. */
    public static <T> T read(String name, byte[] bytes, long limit, Reader<T> reader) {
        return read(name, "", new ByteArrayInputStream(bytes), limit, reader);
    }

    private static <T> T read(String name, String part, InputStream raw, long limit, Reader<T> reader) {
        try {
            return Disk.get(name, () -> reader.read(new InputFile(name, part, raw, limit)));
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
    Optional<Iterator<Row>> sheet(String usual) {
        return Optional.ofNullable(zip).filter(Zip::isWorkbook).map(book -> Workbook.rows(book, part, usual, this));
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

    static void check(long unpacked, long packed, long limit) throws IOException {
        if (unpacked > limit) {
            throw new IOException("larger than the limit of " + (limit >> 20) + " MB");
        }
        if (unpacked > GRACE && unpacked > MAX_RATIO * packed) {
            throw new IOException("unpacks to over " + MAX_RATIO + " times its size, which no real data does");
        }
    }

    /** Counts bytes, and holds them to a limit and to their number as stored. */
    private final class Counting extends FilterInputStream {
        private final long limit;
        private long count;

        Counting(InputStream in, long limit) {
            super(in);
            this.limit = limit;
        }

        /** A parser may close what it was given, but the checksum needs the rest. Whoever opened the file closes it. */
        @Override
        public void close() {}

        @Override
        public int read(byte[] bytes, int offset, int length) throws IOException {
            Cancellation.check();
            int read = in.read(bytes, offset, length);
            count += Math.max(0, read);
            check(count, stored.count, limit);
            return read;
        }
    }
}
