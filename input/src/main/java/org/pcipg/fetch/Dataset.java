package org.pcipg.fetch;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;

import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.net.ssl.SSLHandshakeException;
import org.pcipg.io.InputException;
import org.pcipg.io.files.InputFile;
import org.pcipg.io.files.Resources;

/**
 * A published network, list of complexes, ontology or set of annotations.
 *
 * @param url empty if it has no confirmed address
 * @param member a pattern for the one file to take from a zip archive, or empty
 * @param file its name in the cache
 * @param start a pattern for how its text begins
 * @param sha256 empty if the publisher updates the file, or its checksum is not known
 */
public record Dataset(
        String name,
        String description,
        String licence,
        String url,
        String member,
        String file,
        String start,
        String sha256) {
    /** The largest, BioGRID's archive, has about 180 MB. */
    private static final long MAX_DOWNLOAD = 1L << 30;

    private static final long MAX_UNPACKED = 8L << 30;

    public static List<Dataset> all() {
        Stream<String> lines = Resources.text(Dataset.class, "datasets.tsv").lines();
        Stream<String[]> rows = lines.skip(1).map(line -> (line + "\t".repeat(7)).split("\t", -1));
        return rows.map(c -> new Dataset(c[0], c[1], c[2], c[3], c[4], c[5], c[6], c[7]))
                .toList();
    }

    public static Dataset named(String name) {
        return all().stream()
                .filter(dataset -> dataset.name.equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new InputException("no data set is called " + InputException.quote(name)
                        + ". There are " + all().stream().map(Dataset::name).collect(joining(", "))));
    }

    /** Returns the file, downloading it first if the cache lacks it. */
    public Cached fetch(Cache cache) {
        if (url.isEmpty()) {
            throw new InputException(name + " has no confirmed address to fetch it from. " + description);
        }
        Packing packing = member.isEmpty() ? Packing.AS_IT_IS : Packing.member(member, MAX_UNPACKED);
        try {
            return cache.fetch(cache.place("datasets", file), Request.get(url).upTo(MAX_DOWNLOAD), packing, this::check)
                    .orElseThrow();
        } catch (InputException e) {
            // A browser finds the missing links of a certificate chain by itself, and Java does not.
            String advice = ". The server's chain of certificates may be incomplete. Download " + url
                    + " in a browser, and give that file in place of the fetched one";
            throw e.getCause() instanceof SSLHandshakeException ? new InputException(e.getMessage() + advice, e) : e;
        }
    }

    private boolean check(Path path) {
        return InputFile.read(path, MAX_UNPACKED, input -> {
            String head = new String(input.peek(4096), ISO_8859_1).replaceFirst("^\u00ef\u00bb\u00bf", "");
            if (!Pattern.compile(start).matcher(head).lookingAt()) {
                throw input.error("does not look like " + name + ", but starts with " + InputException.quote(head));
            }
            input.stream().transferTo(OutputStream.nullOutputStream()); // gzip's own checksum comes last
            String actual = input.source("dataset").sha256();
            if (!sha256.isEmpty() && !sha256.equals(actual)) {
                throw input.error("its SHA-256 is " + actual + ", and should be " + sha256);
            }
            return true;
        });
    }
}
