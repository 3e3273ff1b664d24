package org.pcipg.source;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Map;
import java.util.TreeMap;
import org.pcipg.io.AtomicFile;
import tools.jackson.jr.ob.JSON;

/** The record that lies beside each cached file. One without a checksum says that the service has no such file. */
final class Receipts {
    private Receipts() {}

    /** Whether the outcome is known. A file that someone has deleted since is not. */
    static boolean exists(Path place) {
        return Files.exists(beside(place))
                && (Files.exists(place) || read(place).sha256().isEmpty());
    }

    static Cached read(Path place) {
        Json json = Json.read(beside(place));
        return new Cached(
                place,
                json.get("url").text(),
                json.get("date").text(),
                json.get("release").text(),
                json.get("sha256").text());
    }

    static void write(Path place, String url, String release, String sha256) {
        String date = Instant.now().truncatedTo(ChronoUnit.SECONDS).toString();
        Map<String, String> fields = Map.of("url", url, "date", date, "release", release, "sha256", sha256);
        AtomicFile.write(beside(place), AtomicFile.Content.of(JSON.std.asString(new TreeMap<>(fields)) + "\n"));
    }

    static Path beside(Path place) {
        return place.resolveSibling(place.getFileName() + ".receipt");
    }
}
