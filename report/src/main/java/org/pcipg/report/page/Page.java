package org.pcipg.report.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.util.Base64;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.pcipg.io.files.Fields;
import org.pcipg.io.files.Resources;
import tools.jackson.jr.ob.JSON;

/** Puts a body, its data, the style and the scripts into one file that may load nothing else. */
final class Page {
    private static final String HEAD = """
            <!doctype html>
            <html lang="en">
            <head>
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; \
            script-src 'unsafe-inline' data:; style-src 'unsafe-inline'">
            <link rel="icon" href="data:,">
            <title>pcipg</title>
            """;

    private static final Pattern IMPORT = Pattern.compile(" from \"(\\.[^\"]+)\";");

    private Page() {}

    /**
     * Returns the page. Users' text enters it as JSON alone.
     *
     * @param folder of the resources {@code body.html} and {@code style.css}
     * @param module the ES module there that starts it
     */
    static String html(String folder, String module, Fields data) {
        String entry = folder + "/" + module;
        Map<String, String> modules = new TreeMap<>();
        gather(entry, modules);
        return String.join(
                "",
                HEAD,
                "<style>\n",
                Resources.text(Page.class, "kit/style.css"),
                Resources.text(Page.class, folder + "/style.css"),
                "</style>\n</head>\n<body>\n<noscript>Open this file in a browser, with JavaScript on.</noscript>\n",
                Resources.text(Page.class, folder + "/body.html"),
                "<script type=\"application/json\" id=\"data\">",
                JSON.std.asString(data).replace("<", "\\u003c"),
                "</script>\n<script type=\"importmap\">",
                JSON.std.asString(Map.of("imports", modules)),
                "</script>\n<script type=\"module\">import \"",
                entry,
                "\";</script>\n</body>\n</html>\n");
    }

    /**
     * Gathers an ES module and all that it imports as data addresses, by path, so that they need no files of their own. A data
     * address has no folder, so each relative import is rewritten as a key of the map. Imports end at the first empty line.
     */
    private static void gather(String path, Map<String, String> modules) {
        if (modules.putIfAbsent(path, "") != null) {
            return;
        }
        String text = Resources.text(Page.class, path);
        int body = text.indexOf("\n\n");
        String source = IMPORT.matcher(text.substring(0, body)).replaceAll(match -> {
                    String imported = URI.create(path).resolve(match.group(1)).toString();
                    gather(imported, modules);
                    return " from \"" + imported + "\";";
                })
                + text.substring(body);
        byte[] named = (source + "//# sourceURL=" + path).getBytes(UTF_8);
        modules.put(
                path,
                "data:text/javascript;charset=utf-8;base64,"
                        + Base64.getEncoder().encodeToString(named));
    }
}
