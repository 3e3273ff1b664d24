package org.pcipg.io;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.InputStream;
import java.util.Collections;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;

/** A zip, held in memory because its table of contents comes last. */
final class Zip {
    private static final int MAX_PACKED = 1 << 30;
    private static final long MAX_WORKBOOK = 1L << 30;

    private final byte[] bytes;
    private final ZipFile file;

    Zip(InputStream in) throws IOException {
        InputFile.check(in.available(), in.available(), MAX_PACKED); // a file tells its size, and a pipe does not
        bytes = in.readNBytes(MAX_PACKED + 1);
        InputFile.check(bytes.length, bytes.length, MAX_PACKED);
        try {
            file = ZipFile.builder()
                    .setSeekableByteChannel(new SeekableInMemoryByteChannel(bytes))
                    .get();
        } catch (IOException | RuntimeException e) {
            throw new IOException("the zip or workbook is damaged or cut short", e);
        }
    }

    boolean isWorkbook() {
        return Collections.list(file.getEntries()).stream()
                .anyMatch(entry -> entry.getName().startsWith("xl/"));
    }

    byte[] bytes() {
        return bytes;
    }

    /** Opens the named member or else the only one. A workbook is only checked, as its reader unpacks it. */
    InputStream open(String part) throws IOException {
        List<ZipArchiveEntry> members = Collections.list(file.getEntries()).stream()
                .filter(entry -> !entry.isDirectory() && !entry.getName().matches("__MACOSX/.*|(.*/)?\\.DS_Store"))
                .toList();
        if (isWorkbook()) {
            verify(members, MAX_WORKBOOK);
            return InputStream.nullInputStream();
        }
        List<ZipArchiveEntry> chosen = members.stream()
                .filter(entry -> part.isEmpty() || entry.getName().equals(part))
                .toList();
        if (chosen.size() != 1) {
            throw new IOException(choices(
                    "file", members.stream().map(ZipArchiveEntry::getName).toList()));
        }
        verify(chosen, InputFile.MAX_BYTES);
        return file.getInputStream(chosen.get(0));
    }

    static String choices(String what, List<String> names) {
        return "choose one " + what + " by adding # and its name to the path. It holds "
                + names.stream().limit(8).map(InputException::quote).collect(joining(", "))
                + (names.size() > 8 ? " and more" : "");
    }

    /** The library checks neither sizes nor checksums. */
    private void verify(List<ZipArchiveEntry> members, long limit) throws IOException {
        byte[] buffer = new byte[1 << 16];
        long total = 0;
        for (ZipArchiveEntry member : members) {
            try (CheckedInputStream in = new CheckedInputStream(file.getInputStream(member), new CRC32())) {
                for (int read = 0; read >= 0; read = in.read(buffer)) {
                    total += read;
                    InputFile.check(total, bytes.length, limit);
                }
                if (in.getChecksum().getValue() != member.getCrc()) {
                    throw new IOException("the zip or workbook is damaged");
                }
            }
        }
    }
}
