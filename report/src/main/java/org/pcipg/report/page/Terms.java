package org.pcipg.report.page;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.pcipg.io.files.Fields;

/** The enriched terms of the page's complexes. Each is spelled out once, and complexes refer to it by its place. */
final class Terms {
    private final Map<List<String>, Integer> places = new LinkedHashMap<>();

    /** Returns a complex's hit as the term's place, the members with it, those with any, the fold and the q-value. */
    List<Object> add(Fields hit) {
        String id = Objects.toString(hit.get("term"), "");
        List<String> term = List.of(id, Objects.toString(hit.get("name"), id), Objects.toString(hit.get("source"), ""));
        List<Object> row = new ArrayList<>();
        row.add(places.computeIfAbsent(term, unseen -> places.size()));
        Stream.of("hits", "annotated", "fold", "q_value")
                .forEach(field -> row.add(Objects.requireNonNullElse(hit.get(field), "")));
        return row;
    }

    /** Returns each term's id, name and source. */
    List<List<String>> all() {
        return List.copyOf(places.keySet());
    }
}
