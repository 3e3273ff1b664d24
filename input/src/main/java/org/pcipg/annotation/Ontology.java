package org.pcipg.annotation;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.pcipg.annotation.obo.Obo;
import org.pcipg.annotation.obo.Obo.Term;
import org.pcipg.io.Source;
import org.pcipg.io.files.InputFile;

/** The terms of an OBO file, numbered, with their {@code is_a} and {@code part_of} parents. */
public final class Ontology {
    /** The three branches of the Gene Ontology. */
    public enum Aspect {
        PROCESS,
        FUNCTION,
        COMPONENT,
        OTHER;

        public static final List<Aspect> DOMAINS = List.of(PROCESS, FUNCTION, COMPONENT);

        /** GO's abbreviation. */
        public String code() {
            return List.of("BP", "MF", "CC", "").get(ordinal());
        }
    }

    static final String PROTEIN_BINDING = "GO:0005515";

    /** The way from a term to one just above it: {@code part_of}, or else {@code is_a}. */
    public record Link(int parent, boolean partOf) {}

    private final List<Term> terms;
    private final Map<String, Integer> numbers = new HashMap<>();
    private final Source source;

    private Ontology(List<Term> terms, Source source) {
        this.terms = terms;
        this.source = source;
        for (int t = 0; t < terms.size(); t++) {
            numbers.put(terms.get(t).id, t);
            for (String alternate : terms.get(t).alternates) {
                numbers.putIfAbsent(alternate, t);
            }
        }
    }

    public static Ontology read(Path path) {
        return InputFile.read(path, file -> new Ontology(Obo.terms(file), file.source("ontology")));
    }

    public int size() {
        return terms.size();
    }

    /** Returns the term with this identifier or alternate identifier, or -1 if it is unknown or obsolete. */
    public int find(String id) {
        return numbers.getOrDefault(id, -1);
    }

    public Aspect aspect(int term) {
        return terms.get(term).aspect;
    }

    public boolean isRoot(int term) {
        return terms.get(term).parents.isEmpty();
    }

    public String id(int term) {
        return terms.get(term).id;
    }

    public String name(int term) {
        return terms.get(term).name.isEmpty() ? id(term) : terms.get(term).name;
    }

    public List<Link> links(int term) {
        List<Link> links = new ArrayList<>();
        terms.get(term).parents.forEach((id, partOf) -> links.add(new Link(find(id), partOf)));
        links.removeIf(link -> link.parent < 0);
        return links;
    }

    /** Returns a term and all above it. */
    public Set<Integer> lineage(int term) {
        Set<Integer> found = new HashSet<>(Set.of(term));
        Deque<Integer> waiting = new ArrayDeque<>(found);
        while (!waiting.isEmpty()) {
            for (Link link : links(waiting.pop())) {
                if (found.add(link.parent)) {
                    waiting.push(link.parent);
                }
            }
        }
        return found;
    }

    public Source source() {
        return source;
    }
}
