package org.pcipg.annotation.obo;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.pcipg.annotation.Ontology.Aspect;
import org.pcipg.io.files.InputFile;
import org.pcipg.io.files.Table;

/** Reads the terms of an OBO file. */
public final class Obo {
    /** A term, as far as its lines have been read. */
    public static final class Term {
        public String id = "";
        public String name = "";
        public Aspect aspect = Aspect.OTHER;
        public final List<String> alternates = new ArrayList<>();
        /** By identifier, whether the link is {@code part_of}. */
        public final Map<String, Boolean> parents = new LinkedHashMap<>();

        private boolean obsolete;
    }

    private Obo() {}

    /** Returns the terms that are in use. */
    public static List<Term> terms(InputFile file) {
        List<Term> terms = new ArrayList<>(List.of(new Term())); // it takes the header, and gets no identifier
        Table.ofLines(file).rows().forEach(row -> take(row.cell(0), terms));
        terms.removeIf(term -> term.obsolete || term.id.isEmpty());
        if (terms.stream().allMatch(term -> term.aspect == Aspect.OTHER)) {
            throw file.error("has no Gene Ontology term; an OBO file such as go-basic.obo is needed");
        }
        return terms;
    }

    /** A stanza of another kind is read as an obsolete term. */
    private static void take(String line, List<Term> terms) {
        if (line.startsWith("[")) {
            terms.add(new Term());
        }
        Term term = terms.get(terms.size() - 1);
        int colon = line.indexOf(':');
        String value = line.substring(colon + 1).strip();
        switch (line.substring(0, Math.max(0, colon))) {
            case "id" -> term.id = firstWord(value);
            case "alt_id" -> term.alternates.add(firstWord(value));
            case "is_obsolete" -> term.obsolete |= firstWord(value).equals("true");
            case "name" -> term.name = value;
            case "namespace" -> term.aspect = aspect(firstWord(value));
            case "is_a" -> term.parents.put(firstWord(value), false);
            case "relationship" -> {
                if (value.startsWith("part_of ")) {
                    term.parents.putIfAbsent(
                            firstWord(value.substring("part_of".length()).strip()), true);
                }
            }
            default -> term.obsolete |= line.startsWith("[") && !line.equals("[Term]");
        }
    }

    private static Aspect aspect(String namespace) {
        int domain = List.of("biological_process", "molecular_function", "cellular_component")
                .indexOf(namespace);
        return domain < 0 ? Aspect.OTHER : Aspect.DOMAINS.get(domain);
    }

    private static String firstWord(String text) {
        int space = text.indexOf(' ');
        return space < 0 ? text : text.substring(0, space);
    }
}
