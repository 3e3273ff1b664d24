package org.pcipg.network.complexes;

import java.util.List;
import java.util.function.Predicate;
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

    /** Finds the titles that are a name in any letter case, with or without the word "complex" and what is in brackets; or that have it in brackets, as an accession. */
    public static Predicate<String> called(String name) {
        String bare = bare(name);
        String accession = "(" + name + ")";
        return title -> title.regionMatches(true, title.length() - accession.length(), accession, 0, accession.length())
                || (title.regionMatches(true, 0, bare, 0, bare.length())
                        && bare(title).equalsIgnoreCase(bare));
    }

    /** Returns a title without the word "complex" and what is in brackets. */
    public static String bare(String title) {
        return TRIMMINGS.matcher(title).replaceAll("");
    }
}
