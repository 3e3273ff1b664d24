package org.pcipg.network.complexes;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** One way to read a list of complexes. By complex, it has a title, a GMT file's description, and the members. */
record ComplexReading(String description, List<String> titles, List<String> details, List<Set<String>> sets) {
    ComplexReading(String description) {
        this(description, new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    }

    /** Adds a complex, unless it has no member. */
    void add(String title, String detail, Set<String> members) {
        if (!members.isEmpty()) {
            titles.add(title.replaceAll("\\p{Cc}+", " "));
            details.add(detail.replaceAll("\\p{Cc}+", " "));
            sets.add(Collections.unmodifiableSet(members));
        }
    }

    /** Counts the different members that pass a test. */
    long count(Predicate<String> test) {
        return sets.stream().flatMap(Set::stream).distinct().filter(test).count();
    }
}
