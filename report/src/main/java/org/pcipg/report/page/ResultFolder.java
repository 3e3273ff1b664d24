package org.pcipg.report.page;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.pcipg.io.InputException;
import org.pcipg.io.files.AtomicFile;
import org.pcipg.io.files.Disk;

/** Puts a few results into a folder that may hold other things. */
final class ResultFolder {
    /** An earlier result begins with the same so many characters of its headings or markup. */
    private static final int ALIKE = 40;

    private ResultFolder() {}

    /** Takes the texts by file name. It replaces earlier results, and refuses any other file of the same name. */
    static void write(Path folder, Map<String, String> files) {
        Disk.folder(folder);
        files.forEach((name, text) -> Disk.change(folder, () -> requireOurs(folder.resolve(name), text)));
        files.forEach((name, text) -> AtomicFile.write(folder.resolve(name), text));
    }

    private static void requireOurs(Path file, String text) throws IOException {
        if (Files.exists(file)) {
            try (InputStream in = Files.newInputStream(file)) {
                if (!text.startsWith(new String(in.readNBytes(ALIKE), ISO_8859_1))) {
                    throw new InputException(file + " is not an earlier result. Move it, or choose another folder");
                }
            }
        }
    }
}
