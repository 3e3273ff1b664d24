package org.pcipg.fetch;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.pcipg.io.InputException;
import org.pcipg.io.files.Zip;

/** The form in which a download is stored. */
interface Packing {
    Packing AS_IT_IS = Files::copy;

    Packing GZIPPED = (received, out) -> {
        try (InputStream in = Files.newInputStream(received)) {
            gzip(in, out);
        }
    };

    void copy(Path received, OutputStream out) throws IOException;

    /** One member of a zip archive, gzipped. Its name, less any folders, must match the pattern, and makes no path. */
    static Packing member(String pattern, long limit) {
        return (received, out) -> {
            try (Zip zip = Zip.of(received)) {
                List<String> wanted = zip.members().stream()
                        .filter(name -> name.matches("(.*/)?" + pattern))
                        .toList();
                if (wanted.size() != 1) {
                    throw new InputException("the archive has " + wanted.size() + " files like " + pattern);
                }
                try (InputStream in = zip.open(wanted.get(0), limit)) {
                    gzip(in, out);
                }
            } catch (IOException e) {
                throw new InputException(String.valueOf(e.getMessage()), e);
            } catch (UncheckedIOException e) {
                throw new InputException(
                        String.valueOf(requireNonNull(e.getCause()).getMessage()), e);
            }
        };
    }

    private static void gzip(InputStream in, OutputStream out) throws IOException {
        GZIPOutputStream packed = new GZIPOutputStream(out, 1 << 16);
        in.transferTo(packed);
        packed.finish();
    }
}
