package org.pcipg.io.files;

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
}
