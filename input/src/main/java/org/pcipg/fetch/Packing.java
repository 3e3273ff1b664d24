package org.pcipg.fetch;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.pcipg.io.InputException;
import org.pcipg.io.files.Disk;
import org.pcipg.io.files.Zip;

/** The form in which a download is stored. */
interface Packing {
    Packing AS_IT_IS = Files::copy;

    Packing GZIPPED = (received, out) -> gzip(Files.newInputStream(received), out);

    void copy(Path received, OutputStream out) throws IOException;

    /** One member of a zip archive, gzipped. Its name, less any folders, must match the pattern, and makes no path. */
    static Packing member(String pattern, long limit) {
        return (received, out) -> Disk.change("the archive", () -> {
            try (Zip zip = Zip.of(received)) {
                List<String> wanted = new ArrayList<>(zip.members());
                wanted.removeIf(name -> !name.matches("(.*/)?" + pattern));
                if (wanted.size() != 1) {
                    throw new InputException("the archive has " + wanted.size() + " files like " + pattern);
                }
                gzip(zip.open(wanted.get(0), limit), out);
            }
        });
    }

    private static void gzip(InputStream in, OutputStream out) throws IOException {
        try (in) {
            GZIPOutputStream packed = new GZIPOutputStream(out, 1 << 16);
            in.transferTo(packed);
            packed.finish();
        }
    }
}
