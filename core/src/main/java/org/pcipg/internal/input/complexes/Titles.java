package org.pcipg.internal.input.complexes;

import java.util.regex.Pattern;

/** Tells what curators call a complex from what only numbers it. */
public final class Titles {
    /** What comes before the title of a much larger complex that a set lies in. */
    public static final String PART = "part of ";

    private static final Pattern PLACEHOLDER = Pattern.compile("(?i)(" + PART
            + ")?(((line|complex|cluster|module|group|set|cpx|corum|c)[-_: ]*)?\\d+|\\S*\\d{5})( of .*| \\(.*\\))?|");

    private static final Pattern TRIMMINGS = Pattern.compile("(?i)^" + PART + "|( complex)?( \\(.*\\))?$");

    private Titles() {}

    /** Whether a title is more than {@code line 7} or {@code CPX-12}, and the file or members that may follow those. */
    public static boolean isName(String title) {
        return !PLACEHOLDER.matcher(title).matches();
    }

    /** Whether a name is this title in any letter case, with or without the word "complex" and what is in brackets. */
    public static boolean isCalled(String title, String name) {
        return !title.isEmpty() && bare(title).equalsIgnoreCase(bare(name));
    }

    private static String bare(String title) {
        return TRIMMINGS.matcher(title).replaceAll("");
    }
}
