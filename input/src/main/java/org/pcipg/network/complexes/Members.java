package org.pcipg.network.complexes;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.pcipg.io.files.Row;
import org.pcipg.network.Names;

/** Takes the names of a complex's members out of cells. The network's names say where one with a space in it ends. */
final class Members {
    private static final Pattern WORD = Pattern.compile("(?i:sp|tr)\\|[\\w-]+\\|\\w+|[^;|,\\s]+");

    /** Complex Portal's chemicals, RNAs and unexpanded complexes, and CORUM's word for no name. */
    private static final Pattern NO_PROTEIN = Pattern.compile("(?i)(CHEBI:|URS\\p{XDigit}{10}|EBI-|CPX-).*|none|");

    /** Complex Portal's counts, Enrichr's weights, the mark of a processed chain, and the brackets and quotes of Python's and R's lists. */
    private static final Pattern DECORATION =
            Pattern.compile("\\(\\d+\\)$|,1\\.0$|-PRO_\\d+|^(\\w*[(\\[{]+)?['\"]|['\"][\\]})]*$|[\\[\\]]");

    /** Complex Portal's {@code [P1,P2](2)}: one place in a complex, which any of these paralogues may fill. */
    private static final Pattern PARALOGUES = Pattern.compile("\\[([^]]+)](?=\\(\\d+\\))");

    private final @Nullable Names names;

    /** The most words in one of the network's names. */
    private final int longest;

    Members(@Nullable Names names) {
        this.names = names;
        List<String> all = names == null ? List.of() : names.list();
        longest = (int) all.stream()
                .mapToLong(name -> WORD.matcher(name).results().limit(20).count())
                .reduce(1, Math::max);
    }

    boolean isKnown(String name) {
        return names != null && names.find(name) >= 0;
    }

    /** Returns the member that a cell names, if any. */
    List<String> one(String cell) {
        if (isKnown(cell) || Row.isMissing(cell)) {
            return isKnown(cell) ? List.of(cell) : List.of();
        }
        String quoted = '"' + cell + '"'; // a file without quoting may have such a name
        String bare = DECORATION.matcher(cell).replaceAll("");
        return List.of(isKnown(quoted) ? quoted : isKnown(bare) ? bare : cell);
    }

    /** Returns the members that a cell lists. Paralogues that the network lacks are not so many missing subunits. */
    List<String> several(String cell) {
        return listed(names == null ? cell : PARALOGUES.matcher(cell).replaceAll(this::paralogues));
    }

    private String paralogues(MatchResult set) {
        List<String> all = listed(set.group(1));
        List<String> known = all.stream().filter(this::isKnown).toList();
        return Matcher.quoteReplacement(known.isEmpty() && !all.isEmpty() ? all.get(0) : String.join("|", known));
    }

    private List<String> listed(String cell) {
        List<MatchResult> words = WORD.matcher(cell).results().toList();
        List<String> members = new ArrayList<>();
        for (int from = 0, to; from < words.size(); from = to) {
            to = Math.min(words.size(), from + longest);
            while (to > from + 1 && !isKnown(name(cell, words, from, to))) {
                to--;
            }
            String name = name(cell, words, from, to);
            if (isKnown(name) || !(NO_PROTEIN.matcher(name).matches() || Row.isMissing(name))) {
                members.addAll(parts(name));
            }
        }
        return members;
    }

    /** A slash, plus or colon may be part of a name, and so parts only names that the network has. */
    private List<String> parts(String name) {
        List<String> parts = isKnown(name) ? List.of() : List.of(name.split("[/+:]", -1));
        return parts.stream().filter(this::isKnown).count() > 1 ? parts : List.of(name);
    }

    private String name(String cell, List<MatchResult> words, int from, int to) {
        String written =
                cell.substring(words.get(from).start(), words.get(to - 1).end());
        return isKnown(written) ? written : DECORATION.matcher(written).replaceAll("");
    }
}
