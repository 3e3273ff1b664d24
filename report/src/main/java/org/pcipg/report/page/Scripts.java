package org.pcipg.report.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.util.Base64;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.pcipg.io.files.Resources;

/** Gathers an ES module and all that it imports into an import map, so that they need no files of their own. */
final class Scripts {
    private static final Pattern IMPORT = Pattern.compile(" from \"(\\.[^\"]+)\";");

    private Scripts() {}

    /** Returns each module as a data address, by its path among the resources. */
    static Map<String, String> importedBy(String entry) {
        Map<String, String> modules = new TreeMap<>();
        gather(entry, modules);
        return modules;
    }

    /** A data address has no folder, so each relative import is rewritten as a key of the map. Imports end at the first empty line. */
    private static void gather(String path, Map<String, String> modules) {
        if (modules.putIfAbsent(path, "") != null) {
            return;
        }
        String text = Resources.text(Scripts.class, path);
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
