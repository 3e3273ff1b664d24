package org.pcipg.fetch;

import static org.pcipg.fetch.Reply.printable;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import org.pcipg.io.files.AtomicFile;
import tools.jackson.jr.ob.JSON;

/**
 * A file in the cache, with what the receipt beside it says of where it came from.
 *
 * @param url the address that answered, after any redirects
 * @param date when it was fetched, in UTC
 * @param release the publisher's, or empty if none was named
 * @param sha256 of the file as it is stored, or empty if the service has no such file
 */
public record Cached(Path file, String url, String date, String release, String sha256) {
    static final Cached NONE = new Cached(Path.of(""), "", "", "", "");

    private record Receipt(String date, String release, String sha256, String url) {
        Cached of(Path file) {
            return new Cached(file, printable(url), printable(date), printable(release), printable(sha256));
        }
    }

    /** Returns what is known of a place. A file that someone has deleted since is not known. */
    static Optional<Cached> at(Path place) {
        return Optional.of(receipt(place))
                .filter(Files::exists)
                .map(file -> Reply.json(file, Receipt.class))
                .map(kept -> kept.of(place))
                .filter(cached -> cached.sha256.isEmpty() || Files.exists(place));
    }

    /** Writes the receipt for what a reply brought. */
    static Cached record(Path place, Reply reply, String sha256) {
        String now = Instant.now().truncatedTo(ChronoUnit.SECONDS).toString();
        Receipt receipt = new Receipt(now, reply.release(), sha256, String.valueOf(reply.uri()));
        AtomicFile.write(receipt(place), JSON.std.asString(receipt) + "\n");
        return receipt.of(place);
    }

    static Path receipt(Path place) {
        return place.resolveSibling(place.getFileName() + ".receipt");
    }
}
