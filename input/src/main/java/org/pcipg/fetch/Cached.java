package org.pcipg.fetch;

import java.nio.file.Path;

/**
 * A file in the cache, with the record of where it came from.
 *
 * @param url the address that answered, after any redirects
 * @param date when it was fetched, in UTC
 * @param release the publisher's, or empty if none was named
 * @param sha256 of the file as it is stored
 */
public record Cached(Path file, String url, String date, String release, String sha256) {}
