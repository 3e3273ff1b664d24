package org.pcipg.fetch;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import org.pcipg.io.FileContent;
import org.pcipg.io.files.AtomicFile;
import tools.jackson.jr.ob.JSON;

/** The record that lies beside each cached file. One without a checksum says that the service has no such file. */
record Receipt(String date, String release, String sha256, String url) {
    /** Whether the outcome is known. A file that someone has deleted since is not. */
    static boolean exists(Path place) {
        return Files.exists(beside(place))
                && (Files.exists(place) || read(place).sha256().isEmpty());
    }

    static Cached read(Path place) {
        Receipt r = JsonReply.read(beside(place), Receipt.class);
        return new Cached(
                place,
                JsonReply.text(r.url),
                JsonReply.text(r.date),
                JsonReply.text(r.release),
                JsonReply.text(r.sha256));
    }

    static void write(Path place, String url, String release, String sha256) {
        Receipt receipt =
                new Receipt(Instant.now().truncatedTo(ChronoUnit.SECONDS).toString(), release, sha256, url);
        AtomicFile.write(beside(place), FileContent.of(JSON.std.asString(receipt) + "\n"));
    }

    static Path beside(Path place) {
        return place.resolveSibling(place.getFileName() + ".receipt");
    }
}
