package org.pcipg.report.page;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.pcipg.baits.BaitComplexes;
import org.pcipg.io.files.Fields;

/** A dot plot of baits by complexes, with each bait's subunits and unexplained preys. It works offline. */
public final class BaitsPage {
    private static final String FILE = "bait-complexes.html";

    private BaitsPage() {}

    public static Path write(BaitComplexes found, Path folder) {
        List<Fields> baits = found.baits().stream()
                .map(bait -> Fields.of(bait).with("complexes", bait.complexes()))
                .toList();
        Stream<String> warnings = found.warnings().stream().map(Caveats::withFlag);
        Fields data = new Fields()
                .with("method", found.method())
                .with("warnings", warnings.toList())
                .with("baits", baits);
        String page = Page.html("questions", "baits.js", data);
        ResultFolder.write(folder, Map.of(FILE, page, "bait-complexes.tsv", found.table()));
        return folder.resolve(FILE);
    }
}
