package org.pcipg.internal.input.complexes;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells what curators call a complex from what only numbers it. */
public final class Titles {
    /** What comes before the title of a much larger complex that a set lies in. */
    public static final String PART = "part of ";

    private static final int MEMBERS_NAMED = 3;

    private static final Pattern PLACEHOLDER = Pattern.compile("(?i)(" + PART
            + ")?(((line|complex|cluster|module|group|set|cpx|corum|c)[-_: ]*)?\\d+|\\S*\\d{5})( of .*| \\(.*\\))?|");

    private static final Pattern TRIMMINGS = Pattern.compile("(?i)^" + PART + "|( complex)?( \\(.*\\))?$");

    private Titles() {}

    /** Whether a title is more than {@code line 7} or {@code CPX-12}, and the file or members that may follow those. */
    public static boolean isName(String title) {
        return !PLACEHOLDER.matcher(title).matches();
    }

    /** Returns a title that is a name as it is, and one that is only a number with the first few of some of its members. */
    public static String telling(String title, Stream<String> members, int size) {
        if (isName(title)) {
            return title;
        }
        List<String> some = members.sorted().limit(MEMBERS_NAMED).toList();
        return title + " (" + String.join(", ", some) + (size > some.size() ? ", ...)" : ")");
    }

    /** Whether a name is this title in any letter case, with or without the word "complex" and what is in brackets. */
    public static boolean isCalled(String title, String name) {
        return !title.isEmpty() && bare(title).equalsIgnoreCase(bare(name));
    }

    private static String bare(String title) {
        return TRIMMINGS.matcher(title).replaceAll("");
    }
}
