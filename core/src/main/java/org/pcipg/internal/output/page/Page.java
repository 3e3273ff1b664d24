package org.pcipg.internal.output.page;

import java.util.List;
import java.util.Map;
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
            script-src 'unsafe-inline' data:; style-src 'unsafe-inline'">
            <link rel="icon" href="data:,">
            <title>pcipg</title>
            """;

    static final List<String> ECHARTS =
            List.of("echarts/echarts.min.js", "echarts/NOTICE", "echarts/LICENSE", "echarts/LICENSE-d3", "zrender/LICENSE");
    static final List<String> CYTOSCAPE = List.of("cytoscape/cytoscape.min.js", "cytoscape/LICENSE");

    private Page() {}

    /**
     * Returns the page. Users' text enters it as JSON alone.
     *
     * @param body the resource with its markup
     * @param module the ES module that starts it
     * @param parts further resources: style sheets, libraries and their licences
     */
    static String html(String body, String module, Fields data, List<String> parts) {
        List<String> all = Stream.concat(Stream.of("kit/page.css"), parts.stream()).toList();
        StringBuilder page = new StringBuilder(1 << 22).append(HEAD);
        embed(page, all, ".*\\.css", "style");
        page.append("</head>\n<body>\n<noscript>Open this file in a browser, with JavaScript on.</noscript>\n")
                .append(Resources.text(Page.class, body));
        if (all.stream().anyMatch(part -> part.matches("[^.]*"))) {
            page.append("<footer><details><summary>Licences of the libraries that draw this page</summary>\n");
            embed(page, all, "[^.]*", "pre");
            page.append("</details></footer>\n");
        }
        page.append("<script type=\"application/json\" id=\"data\">")
                .append(JSON.std.asString(data).replace("<", "\\u003c"))
                .append("</script>\n");
        embed(page, all, ".*\\.js", "script");
        return page.append("<script type=\"importmap\">")
                .append(JSON.std.asString(Map.of("imports", Scripts.importedBy(module))))
                .append("</script>\n<script type=\"module\">import \"" + module + "\";</script>\n</body>\n</html>\n")
                .toString();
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
