package org.pcipg.network.complexes;

import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** One way to read a list of complexes. */
record ComplexReading(String description, List<Entry> entries) {
    record Entry(String title, String description, Set<String> members) {
        Entry {
            title = title.replaceAll("\\p{Cc}+", " ");
            description = description.replaceAll("\\p{Cc}+", " ");
        }
    }

    ComplexReading {
        entries = entries.stream().filter(entry -> !entry.members.isEmpty()).toList();
    }

    /** Counts the different members that pass a test. */
    long count(Predicate<String> test) {
        return entries.stream()
                .flatMap(entry -> entry.members.stream())
                .distinct()
                .filter(test)
                .count();
    }
}
