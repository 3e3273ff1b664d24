package org.pcipg.source;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.pcipg.io.InputException;

/** The form in which a download is stored. */
interface Packing {
    Packing AS_IT_IS = Files::copy;

    Packing GZIPPED = (received, out) -> {
        try (InputStream in = Files.newInputStream(received)) {
            gzip(in, out, Long.MAX_VALUE);
        }
    };

    void copy(Path received, OutputStream out) throws IOException;

    /** One member of a zip archive, gzipped. Its name, less any folders, must match the pattern, and makes no path. */
    static Packing member(String pattern, long limit) {
        return (received, out) -> {
            try (ZipFile zip = new ZipFile(received.toFile())) {
                List<? extends ZipEntry> wanted = zip.stream()
                        .filter(entry -> entry.getName().matches("(.*/)?" + pattern))
                        .toList();
                if (wanted.size() != 1) {
                    throw new InputException("the archive has " + wanted.size() + " files like " + pattern);
                }
                try (CheckedInputStream in = new CheckedInputStream(zip.getInputStream(wanted.get(0)), new CRC32())) {
                    gzip(in, out, limit);
                    if (in.getChecksum().getValue() != wanted.get(0).getCrc()) {
                        throw new ZipException("wrong checksum");
                    }
                }
            } catch (ZipException | IllegalArgumentException e) {
                throw new InputException("not a zip archive, or a damaged one", e);
            }
        };
    }

    private static void gzip(InputStream in, OutputStream out, long limit) throws IOException {
        byte[] buffer = new byte[1 << 16];
        GZIPOutputStream packed = new GZIPOutputStream(out, buffer.length);
        long total = 0;
        for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
            total += count;
            if (total > limit) {
                throw new InputException("unpacks to more than the limit of " + (limit >> 20) + " MB");
            }
            packed.write(buffer, 0, count);
        }
        packed.finish();
    }
}
