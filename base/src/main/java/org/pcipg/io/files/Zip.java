package org.pcipg.io.files;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.pcipg.io.InputException;

/** A zip, whose members are checked before they are read. */
public final class Zip implements AutoCloseable {
    private static final int MAX_PACKED = 1 << 30;
    private static final long MAX_WORKBOOK = 1L << 30;

    final byte[] bytes;
    private final long size;
    private final ZipFile file;

    private Zip(SeekableByteChannel channel, byte[] bytes) throws IOException {
        this.bytes = bytes;
        size = channel.size();
        try {
            file = ZipFile.builder().setSeekableByteChannel(channel).get();
        } catch (IOException | RuntimeException e) {
            channel.close();
            throw new IOException("the zip or workbook is damaged or cut short", e);
        }
    }

    public static Zip of(Path path) throws IOException {
        return new Zip(Files.newByteChannel(path), new byte[0]);
    }

    /** Holds a stream's zip in memory, because its table of contents comes last. */
    static Zip of(InputStream in) throws IOException {
        InputFile.check(in.available(), in.available(), MAX_PACKED); // a file tells its size, and a pipe does not
        byte[] bytes = in.readNBytes(MAX_PACKED + 1);
        InputFile.check(bytes.length, bytes.length, MAX_PACKED);
        return new Zip(new SeekableInMemoryByteChannel(bytes), bytes);
    }

    /** The paths of its files, without those that macOS adds. */
    public List<String> members() {
        Stream<String> names = Collections.list(file.getEntries()).stream().map(ZipArchiveEntry::getName);
        return names.filter(name -> !name.matches("(?s).*/|__MACOSX/.*|(.*/)?\\.DS_Store"))
                .toList();
    }

    /** Opens a member of at most {@code limit} bytes unpacked. */
    public InputStream open(String member, long limit) throws IOException {
        verify(List.of(member), limit);
        return file.getInputStream(file.getEntry(member));
    }

    boolean isWorkbook() {
        return members().stream().anyMatch(name -> name.startsWith("xl/"));
    }

    /** Opens the named member or else the only one. A workbook is only checked, as its reader unpacks it. */
    InputStream choose(String part) throws IOException {
        if (isWorkbook()) {
            verify(members(), MAX_WORKBOOK);
            return InputStream.nullInputStream();
        }
        List<String> chosen = new ArrayList<>(members());
        chosen.removeIf(name -> !part.isEmpty() && !name.equals(part));
        if (chosen.size() != 1) {
            throw new IOException(choices("file", members()));
        }
        return open(chosen.get(0), InputFile.MAX_BYTES);
    }

    @Override
    public void close() throws IOException {
        file.close();
    }

    static String choices(String what, List<String> names) {
        return "choose one " + what + " by adding # and its name to the path. It holds "
                + names.stream().limit(8).map(InputException::quote).collect(joining(", "))
                + (names.size() > 8 ? " and more" : "");
    }

    /** The library checks neither sizes nor checksums. */
    private void verify(List<String> members, long limit) throws IOException {
        byte[] buffer = new byte[1 << 16];
        long total = 0;
        for (String name : members) {
            ZipArchiveEntry member = file.getEntry(name);
            try (CheckedInputStream in = new CheckedInputStream(file.getInputStream(member), new CRC32())) {
                for (int read = 0; read >= 0; read = in.read(buffer)) {
                    total += read;
                    InputFile.check(total, size, limit);
                }
                if (in.getChecksum().getValue() != member.getCrc()) {
                    throw new IOException("the zip or workbook is damaged");
                }
            }
        }
    }
}
