package org.pcipg.internal.output.page;

import java.util.List;
import java.util.stream.Stream;
import org.pcipg.internal.base.io.Fields;
import org.pcipg.internal.base.io.Resources;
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
            script-src 'unsafe-inline'; style-src 'unsafe-inline'">
            <link rel="icon" href="data:,">
            <title>pcipg</title>
            """;

    private static final List<String> SHARED = List.of(
            "page.css",
            "echarts/echarts.min.js",
            "echarts/NOTICE",
            "echarts/LICENSE",
            "echarts/LICENSE-d3",
            "zrender/LICENSE",
            "dom.js",
            "legend.js",
            "save.js",
            "figure.js",
            "chart.js");

    private Page() {}

    /**
     * Returns the page. Users' text enters it as JSON alone.
     *
     * @param body the resource with its markup
     * @param parts further resources: style sheets, scripts in the order that they run, and licences
     */
    static String html(String body, Fields data, List<String> parts) {
        List<String> all = Stream.concat(SHARED.stream(), parts.stream()).toList();
        StringBuilder page = new StringBuilder(1 << 22).append(HEAD);
        embed(page, all, ".*\\.css", "style");
        page.append("</head>\n<body>\n<noscript>Open this file in a browser, with JavaScript on.</noscript>\n")
                .append(Resources.text(Page.class, body))
                .append("<footer><details><summary>Licences of the libraries that draw this page</summary>\n");
        embed(page, all, "[^.]*", "pre");
        page.append("</details></footer>\n<script type=\"application/json\" id=\"data\">")
                .append(JSON.std.asString(data).replace("<", "\\u003c"))
                .append("</script>\n");
        embed(page, all, ".*\\.js", "script");
        return page.append("</body>\n</html>\n").toString();
    }

    private static void embed(StringBuilder page, List<String> parts, String pattern, String tag) {
        for (String part : parts) {
            if (part.matches(pattern)) {
                page.append("<" + tag + ">\n")
                        .append(Resources.text(Page.class, part))
                        .append("</" + tag + ">\n");
            }
        }
    }
}
