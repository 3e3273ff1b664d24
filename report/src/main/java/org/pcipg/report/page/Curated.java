package org.pcipg.report.page;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.pcipg.io.files.Fields;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Names;
import org.pcipg.network.complexes.Titles;
import org.pcipg.run.Prediction;
import org.pcipg.run.answers.KnownComplexes;
import org.pcipg.view.Listed;

/** The known complexes, so that the page can say where the subunits of each one went. */
final class Curated {
    private Curated() {}

    /** Returns those that have a name, or after which a complex is named. Subunits that the network has go by its numbers. */
    static List<Fields> of(Prediction run, List<Listed> complexes) {
        ComplexList known = run.known();
        if (known == null) {
            return List.of();
        }
        Names names = run.network().names();
        KnownComplexes labels = new KnownComplexes(known, names);
        Map<Integer, List<String>> named = complexes.stream()
                .collect(
                        groupingBy(complex -> labels.namesakePlace(complex.proteins()), mapping(Listed::id, toList())));
        List<Fields> rows = new ArrayList<>();
        for (int entry = 0; entry < known.titles().size(); entry++) {
            String title = known.titles().get(entry);
            Set<String> subunits = known.complexes().get(entry);
            if (named.containsKey(entry) || Titles.isName(title)) {
                Stream<Integer> present = subunits.stream().map(names::find).filter(protein -> protein >= 0);
                Stream<String> absent = subunits.stream().filter(name -> names.find(name) < 0);
                rows.add(new Fields()
                        .with("title", title)
                        .with("bareTitles", List.of(Titles.bare(title)))
                        .with("present", present.sorted().distinct().toList())
                        .with("absent", absent.sorted().toList())
                        .with("ids", named.getOrDefault(entry, List.of())));
            }
        }
        return rows;
    }
}
