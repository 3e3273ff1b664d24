package org.pcipg.fetch;

import java.net.URI;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Other base addresses for the services. */
public final class Mirrors {
    private static final String EVERY_HOST = "";

    private final Map<String, String> bases = new HashMap<>();

    /**
     * Reads rules of two forms. {@code HOST=URL} sends {@code https://HOST/path} to {@code URL/path}, and a bare {@code
     * URL} sends that of every other host to {@code URL/HOST/path}.
     */
    public Mirrors(List<String> rules) {
        for (String rule : rules) {
            int equals = rule.matches("[\\w.-]+=.*") ? rule.indexOf('=') : -1;
            String host = equals < 0 ? EVERY_HOST : rule.substring(0, equals).toLowerCase(Locale.ROOT);
            bases.put(host, Request.parse(rule.substring(equals + 1)).toString().replaceFirst("/+$", ""));
        }
    }

    URI locate(URI uri) {
        if (bases.values().stream().anyMatch(base -> uri.toString().startsWith(base + "/"))) {
            return uri;
        }
        String rest = uri.getRawPath() + (uri.getRawQuery() == null ? "" : "?" + uri.getRawQuery());
        String shared = bases.containsKey(EVERY_HOST) ? bases.get(EVERY_HOST) + "/" + uri.getHost() : null;
        String base = bases.getOrDefault(uri.getHost(), shared);
        return base == null ? uri : Request.parse(base + rest);
    }
}
