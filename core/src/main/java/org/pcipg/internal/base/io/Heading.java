package org.pcipg.internal.base.io;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A column's heading, and the phrases of {@code headings.txt} that its words spell. That file explains the rules. */
public record Heading(String text, List<Match> matches) {
    /** The rank of a role that a heading lacks. Lower ranks are preferred. */
    public static final int NONE = Integer.MAX_VALUE;

    /** A word ends where the letter case changes, and before "score", which is often written on. */
    private static final Pattern WORD =
            Pattern.compile("\\p{Lu}+?(?=SCORE)|\\p{Lu}?\\p{Ll}+?(?=score)|\\p{Lu}+(?!\\p{Ll})|\\p{Lu}?\\p{Ll}+|\\d+");

    /** Perseus puts a column's type before its heading, as in {@code N: Difference}. */
    private static final Pattern TYPE = Pattern.compile("^[CNTM]: ");

    private static final int MOST_WORDS = 40;
    private static final int LONGEST_PHRASE = 6;
    private static final Map<String, List<Match>> PHRASES = phrases();

    /** A phrase of a role, and where it stands in the text. */
    public record Match(Role role, int rank, int start, int end) {}

    public static Heading of(String written) {
        String text = TYPE.matcher(written).replaceFirst("");
        List<MatchResult> words = WORD.matcher(text).results().limit(MOST_WORDS).toList();
        List<Match> matches = new ArrayList<>();
        for (int from = 0; from < words.size(); from++) {
            String run = "";
            for (int to = from; to < Math.min(words.size(), from + LONGEST_PHRASE); to++) {
                run += words.get(to).group().toLowerCase(Locale.ROOT);
                String key = (from > 0 ? "*" : "") + run + (to < words.size() - 1 ? "*" : "");
                for (Match phrase : PHRASES.getOrDefault(key, List.of())) {
                    int start = words.get(from).start();
                    matches.add(new Match(
                            phrase.role, phrase.rank, start, words.get(to).end()));
                }
            }
        }
        matches.sort(Comparator.comparing((Match match) -> match.rank != NONE)
                .thenComparingInt(match -> match.start - match.end)
                .thenComparingInt(Match::rank));
        return new Heading(text, matches);
    }

    /** Each phrase is filed under its letters, with and without each of its stars. */
    private static Map<String, List<Match>> phrases() {
        Map<String, List<Match>> phrases = new HashMap<>();
        List<String> lines =
                Resources.text(Heading.class, "headings.txt").lines().toList();
        Role role = Role.PROTEIN;
        for (int rank = 0; rank < lines.size(); rank++) {
            String line = lines.get(rank).replace(" ", "");
            if (!line.isEmpty() && Character.isUpperCase(line.charAt(0))) {
                role = Role.valueOf(line);
            } else if (!line.isEmpty() && !line.startsWith("#")) {
                for (String phrase : line.split(",", -1)) {
                    Match match = new Match(role, phrase.startsWith("!") ? NONE : rank, 0, 0);
                    spellings(phrase.replace("!", "").replace("*", "(*|)"))
                            .forEach(key -> phrases.computeIfAbsent(key, k -> new ArrayList<>())
                                    .add(match));
                }
            }
        }
        return phrases;
    }

    private static Stream<String> spellings(String phrase) {
        int open = phrase.lastIndexOf('(');
        int close = phrase.indexOf(')', open);
        return open < 0
                ? Stream.of(phrase)
                : Stream.of(phrase.substring(open + 1, close).split("\\|", -1))
                        .flatMap(one -> spellings(phrase.substring(0, open) + one + phrase.substring(close + 1)));
    }

    /** Returns a role's phrases, any that forbids it first, and then the longest. */
    public Stream<Match> phrasesOf(Role role) {
        return matches.stream().filter(match -> match.role == role);
    }

    public int rank(Role role) {
        return phrasesOf(role).mapToInt(Match::rank).findFirst().orElse(NONE);
    }

    /** Whether it has any of the roles. */
    public boolean is(Role... roles) {
        return Stream.of(roles).anyMatch(role -> rank(role) != NONE);
    }
}
