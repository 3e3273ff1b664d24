package org.pcipg.fetch;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.http.HttpHeaders;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.pcipg.io.InputException;
import org.pcipg.io.files.Disk;
import tools.jackson.core.JacksonException;
import tools.jackson.jr.ob.JSON;
import tools.jackson.jr.ob.JSONObjectException;

/**
 * A service's whole answer. Its body lies in a temporary file until it is closed.
 *
 * @param uri the address that answered, after any redirects
 */
record Reply(URI uri, int status, HttpHeaders headers, Path body) implements AutoCloseable {
    private static final Pattern WEB_PAGE =
            Pattern.compile("(?is)\\W*?(<[?!][^>]*>\\s*){0,9}<(!doctype html|html|head|body)");

    /** The address may hold raw commas, so the header cannot be split at them. */
    private static final Pattern NEXT_PAGE = Pattern.compile("<([^<>]*)>\\s*;\\s*rel=\"?next\\b");

    String text() {
        return start(Integer.MAX_VALUE);
    }

    /** Dead addresses, proxies and login portals answer with a page for people, often under status 200. */
    boolean isWebPage() {
        return WEB_PAGE.matcher(start(1024)).lookingAt();
    }

    Optional<String> nextPage() {
        Matcher link = NEXT_PAGE.matcher(String.join(",", headers.allValues("Link")));
        return link.find() ? Optional.of(link.group(1)) : Optional.empty();
    }

    /** The release that the server names, or else the file's date, or else nothing. */
    String release() {
        return headers.firstValue("X-UniProt-Release")
                .or(() -> headers.firstValue("Last-Modified"))
                .orElse("");
    }

    InputException error(String problem) {
        return new InputException(at(uri, problem));
    }

    static String at(URI uri, String problem) {
        return uri.getHost() + uri.getRawPath() + ": " + printable(problem);
    }

    private String start(int bytes) {
        try (InputStream in = Files.newInputStream(body)) {
            return new String(in.readNBytes(bytes), UTF_8);
        } catch (IOException e) {
            throw InputException.of(body, e);
        }
    }

    @Override
    public void close() {
        Cache.delete(body);
    }

    /** Binds JSON to a record. Fields that it lacks are passed over, and those that are missing are null. */
    static <T> T json(Path file, Class<T> type) {
        try {
            return Optional.ofNullable(JSON.std.beanFrom(type, Disk.get(file, () -> Files.readAllBytes(file))))
                    .orElseThrow(() -> new InputException(file + ": holds nothing"));
        } catch (JSONObjectException e) {
            throw new InputException(file + ": not the JSON that was asked for", e);
        } catch (JacksonException e) {
            throw new InputException(file + ": not JSON, or cut short", e);
        }
    }

    /** A value on one line, with nothing that a terminal or a table would act on. */
    static String printable(@Nullable String value) {
        return value == null ? "" : value.replaceAll("\\p{Cc}", "?");
    }
}
