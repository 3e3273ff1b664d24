package org.pcipg.internal.output.page;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.pcipg.internal.input.complexes.Titles;
import org.pcipg.internal.output.view.Listed;
import org.pcipg.internal.run.KnownComplexes;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Names;
import org.pcipg.run.Prediction;

/** The known complexes, so that the page can say where the subunits of each one went. */
final class Curated {
    private Curated() {}

    /**
     * Returns those that have a name, or after which a complex is named. Each is its title, its subunits by the network's
     * numbers, the names of those that the network lacks, and the ids of the complexes that are named after it.
     */
    static List<Object[]> of(Prediction run, List<Listed> complexes) {
        ComplexList known = run.known();
        if (known == null) {
            return List.of();
        }
        Names names = run.network().names();
        KnownComplexes labels = new KnownComplexes(known, names);
        Map<Integer, List<String>> named = new HashMap<>();
        for (Listed complex : complexes) {
            named.computeIfAbsent(labels.namesakePlace(complex.proteins()), entry -> new ArrayList<>())
                    .add(complex.id());
        }
        List<Object[]> rows = new ArrayList<>();
        for (int entry = 0; entry < known.titles().size(); entry++) {
            String title = known.titles().get(entry);
            if (named.containsKey(entry) || Titles.isName(title)) {
                Set<Integer> present = new TreeSet<>();
                Set<String> absent = new TreeSet<>();
                for (String name : known.complexes().get(entry)) {
                    int protein = names.find(name);
                    if (protein < 0) {
                        absent.add(name);
                    } else {
                        present.add(protein);
                    }
                }
                rows.add(new Object[] {title, present, absent, named.getOrDefault(entry, List.of())});
            }
        }
        return rows;
    }
}
