package org.pcipg.report.page;

import java.util.Map;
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

    private Page() {}

    /**
     * Returns the page. Users' text enters it as JSON alone.
     *
     * @param folder of the resources {@code body.html} and {@code style.css}
     * @param module the ES module there that starts it
     */
    static String html(String folder, String module, Fields data) {
        String entry = folder + "/" + module;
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
                JSON.std.asString(Map.of("imports", Scripts.importedBy(entry))),
                "</script>\n<script type=\"module\">import \"",
                entry,
                "\";</script>\n</body>\n</html>\n");
    }
}
