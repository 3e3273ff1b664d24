package org.pcipg.annotation.obo;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.pcipg.annotation.Ontology.Aspect;
import org.pcipg.io.files.InputFile;
import org.pcipg.io.files.Row;
import org.pcipg.io.files.Table;

/** Reads the terms of an OBO file. */
public final class Obo {
    /** A term, as far as its lines have been read. */
    public static final class Term {
        public String id = "";
        public Aspect aspect = Aspect.OTHER;
        boolean obsolete;
        public final List<String> alternates = new ArrayList<>();
        public String name = "";

        /** By identifier, whether the link is {@code part_of}. */
        public final Map<String, Boolean> parents = new LinkedHashMap<>();
    }

    private Obo() {}

    /** Returns the terms that are in use. */
    public static List<Term> terms(InputFile file) throws IOException {
        List<Term> terms = new ArrayList<>();
        Term term = new Term();
        Table lines = Table.ofLines(file);
        for (Row row = lines.next(); row != null; row = lines.next()) {
            String line = row.cell(0);
            if (line.startsWith("[")) {
                term = new Term();
                if (line.equals("[Term]")) {
                    terms.add(term);
                }
            } else {
                take(term, line);
            }
        }
        terms.removeIf(read -> read.obsolete || read.id.isEmpty());
        if (terms.stream().allMatch(read -> read.aspect == Aspect.OTHER)) {
            throw file.error("has no Gene Ontology term; an OBO file such as go-basic.obo is needed");
        }
        return terms;
    }

    private static void take(Term term, String line) {
        int colon = line.indexOf(':');
        String value = line.substring(colon + 1).strip();
        switch (line.substring(0, Math.max(0, colon))) {
            case "id" -> term.id = firstWord(value);
            case "alt_id" -> term.alternates.add(firstWord(value));
            case "is_obsolete" -> term.obsolete = firstWord(value).equals("true");
            case "name" -> term.name = value;
            case "is_a" -> term.parents.put(firstWord(value), false);
            case "relationship" -> {
                if (firstWord(value).equals("part_of")) {
                    term.parents.putIfAbsent(
                            firstWord(value.substring("part_of".length()).strip()), true);
                }
            }
            case "namespace" ->
                term.aspect = switch (firstWord(value)) {
                    case "biological_process" -> Aspect.PROCESS;
                    case "molecular_function" -> Aspect.FUNCTION;
                    case "cellular_component" -> Aspect.COMPONENT;
                    default -> Aspect.OTHER;
                };
            default -> {}
        }
    }

    private static String firstWord(String text) {
        int space = text.indexOf(' ');
        return space < 0 ? text : text.substring(0, space);
    }
}
