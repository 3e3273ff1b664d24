package org.pcipg.fetch;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLEncoder;
import org.pcipg.io.InputException;

/**
 * A question to a service.
 *
 * @param type the media type of the body, or empty for a GET
 * @param limit the most bytes that the reply may have
 * @param absent the status by which this service says that it has no such thing, or 0
 * @param failure a text by which a reply shows that it reports a failed job, whatever its status; or empty
 */
record Request(URI uri, String type, String body, long limit, int absent, String failure) {
    private static final long USUAL_LIMIT = 64 << 20;

    static Request get(String address) {
        return post(address, "", "");
    }

    static Request post(String address, String type, String body) {
        return new Request(parse(address), type, body, USUAL_LIMIT, 0, "");
    }

    Request upTo(long bytes) {
        return new Request(uri, type, body, bytes, absent, failure);
    }

    Request absentOn(int status) {
        return new Request(uri, type, body, limit, status, failure);
    }

    Request failingWith(String text) {
        return new Request(uri, type, body, limit, absent, text);
    }

    static String encode(String value) {
        return URLEncoder.encode(value, UTF_8).replace("+", "%20");
    }

    /** Addresses come from servers and users too, so anything but a web address is refused. */
    static URI parse(String address) {
        try {
            URI uri = new URI(address);
            if (uri.getHost() == null || uri.getPort() > 65_535 || !address.matches("(?i)https?://.*")) {
                throw new URISyntaxException(address, "no web address");
            }
            return uri;
        } catch (URISyntaxException e) {
            throw new InputException(InputException.quote(address) + " is not an http or https address", e);
        }
    }
}
