package org.pcipg.io.files;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A column's heading, and the phrases of {@code headings.txt} that its words spell. That file explains the rules. */
public record Heading(String text, List<Match> matches) {
    /** The rank of a role that a heading lacks. Lower ranks are preferred. */
    public static final int NONE = Integer.MAX_VALUE;

    /** A word ends where the letter case changes, and before "score" or a last "id", which are often written on. */
    private static final Pattern WORD = Pattern.compile(
            "\\p{Lu}+?(?=SCORE|ID$)|\\p{Lu}?\\p{Ll}+?(?=score|id$)|\\p{Lu}+(?!\\p{Ll})|\\p{Lu}?\\p{Ll}+|\\d+");

    /** Perseus puts a column's type before its heading, as in {@code N: Difference}. */
    private static final Pattern TYPE = Pattern.compile("^[CNTM]: ");

    private static final int MOST_WORDS = 40;
    private static final int LONGEST_PHRASE = 6;
    private static final Map<String, List<Phrase>> PHRASES = phrases();

    /** A phrase with a tilde, which is the group, among nouns. */
    private static final Pattern AMONG_NOUNS =
            Pattern.compile("(?:%1$s){0,4}(%2$s)(?:%1$s){0,4}".formatted(spellings("="), spellings("~")));

    /** It says whether other words may come before it, and after it. */
    private record Phrase(Role role, int rank, boolean before, boolean after) {}

    /** A phrase of a role, and where it stands in the text. */
    public record Match(Role role, int rank, int start, int end) {}

    public static Heading of(String written) {
        String text = TYPE.matcher(written).replaceFirst("");
        List<MatchResult> words = WORD.matcher(text).results().limit(MOST_WORDS).toList();
        List<Match> matches = new ArrayList<>();
        for (int from = 0; from < words.size(); from++) {
            String run = "";
            int start = words.get(from).start();
            for (int to = from; to < Math.min(words.size(), from + LONGEST_PHRASE); to++) {
                int end = words.get(to).end();
                run += words.get(to).group().toLowerCase(Locale.ROOT);
                for (Phrase phrase : PHRASES.getOrDefault(run, List.of())) {
                    if ((phrase.before || from == 0) && (phrase.after || to == words.size() - 1)) {
                        matches.add(new Match(phrase.role, phrase.rank, start, end));
                    }
                }
            }
        }
        Matcher among = AMONG_NOUNS.matcher(Columns.key(text));
        if (among.matches() && among.end() > 0) {
            PHRASES.getOrDefault("~" + among.group(1), List.of())
                    .forEach(phrase -> matches.add(new Match(phrase.role, phrase.rank, 0, text.length())));
        }
        matches.sort(Comparator.comparing((Match match) -> match.rank != NONE)
                .thenComparingInt(match -> match.start - match.end)
                .thenComparingInt(Match::rank));
        return new Heading(text, matches);
    }

    /** Each phrase is filed under the letters of each of its spellings. */
    private static Map<String, List<Phrase>> phrases() {
        Map<String, List<Phrase>> phrases = new LinkedHashMap<>();
        Role role = Role.PROTEIN;
        int rank = 0;
        String text = Resources.text(Heading.class, "headings.txt").replace(" ", "");
        for (String line : text.lines().toList()) {
            if (!line.isEmpty() && Character.isUpperCase(line.charAt(0))) {
                role = Role.valueOf(line);
                rank = 0;
            } else if (!line.isEmpty() && !line.startsWith("#")) {
                rank++;
                for (String written : line.split(",", -1)) {
                    String bare = written.replace("!", "");
                    int own = written.startsWith("!") ? NONE : rank;
                    Phrase phrase = new Phrase(role, own, bare.startsWith("*"), bare.endsWith("*"));
                    file(bare.replace("*", ""), phrase, phrases);
                }
            }
        }
        return phrases;
    }

    private static void file(String text, Phrase phrase, Map<String, List<Phrase>> phrases) {
        int open = text.indexOf('(');
        int close = text.indexOf(')');
        if (open < 0) {
            phrases.computeIfAbsent(text, key -> new ArrayList<>()).add(phrase);
            return;
        }
        for (String choice : text.substring(open + 1, close).split("\\|", -1)) {
            file(text.substring(0, open) + choice + text.substring(close + 1), phrase, phrases);
        }
    }

    private static String spellings(String sign) {
        Stream<String> signed = PHRASES.keySet().stream().filter(phrase -> phrase.startsWith(sign));
        return signed.map(phrase -> phrase.substring(1)).collect(joining("|"));
    }

    /** Returns a role's phrases, any that forbids it first, and then the longest. */
    public Stream<Match> phrasesOf(Role role) {
        return matches.stream().filter(match -> match.role == role);
    }

    public List<Integer> ranks(Role role) {
        return phrasesOf(role).map(Match::rank).toList();
    }

    public int rank(Role role) {
        return phrasesOf(role).mapToInt(Match::rank).findFirst().orElse(NONE);
    }

    /** Whether it has any of the roles. */
    public boolean is(Role... roles) {
        return !matches.isEmpty() && Stream.of(roles).anyMatch(role -> rank(role) != NONE);
    }
}
