package org.pcipg.io.files;

import static java.util.stream.Collectors.joining;

import java.util.Collection;
import java.util.List;

/** Long lists in messages. */
public final class Examples {
    private static final int MOST = 8;

    private Examples() {}

    /** Names the first few and counts the rest, with nothing that a terminal would act on. */
    public static String of(List<String> names) {
        String first = String.join(", ", names.subList(0, Math.min(MOST, names.size())));
        return first.replaceAll("\\p{Cc}", "?")
                + (names.size() > MOST ? " and " + (names.size() - MOST) + " more" : "");
    }

    /** Names up to so many, and marks that there are more. */
    public static String first(int most, Collection<String> names) {
        return names.stream().limit(most).collect(joining(", ", "", names.size() > most ? ", ..." : ""));
    }
}
