package org.pcipg.network.pairs;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.pcipg.io.files.Columns;
import org.pcipg.io.files.Role;
import org.pcipg.io.files.Row;

/** Two proteins in one cell. */
final class JoinedPair {
    /** The residues of a protein that was folded in pieces. */
    private static final String STRETCH = "(?:_\\d+-\\d+)*";

    /** pLink's {@code A(10)-B(50)/}, of which it may list several that the peptides fit. */
    static final Pattern LINKED = Pattern.compile("([^/]+?) ?\\(\\d+\\)-([^/]+?) ?\\(\\d+\\)(?:/.*)?");

    /** AlphaPulldown's {@code A_and_B}, Predictomes' {@code A / B1; B2}, and {@code A__B} with perhaps a length after it. */
    private static final Pattern JOINED = Pattern.compile("(?!.*_and_.*_and_)(?!CON__|REV__)(\\S+?(?:; [^/]+?)?)"
            + STRETCH + "(?:_and_|_vs_| / |__|--)(\\S+?(?:; [^/]+)?)" + STRETCH + "(?:__\\d+aa)?");

    /** Any single mark is the joint in a column that is headed as pairs, or that the user named. */
    private static final Pattern MARKED = Pattern.compile("([^-_:;,/+ ]+) ?[-_:;,/+ ] ?([^-_:;,/+ ]+)");

    private JoinedPair() {}

    /** Returns the column with a pair in most rows that fit under the header. Symbols are preferred. */
    static Optional<Ends> find(Columns columns) {
        int[] joined = columns.where(c -> !columns.is(c, Role.PEPTIDE)
                && (mostly(columns, c, LINKED, JOINED)
                        || (columns.heading(c).rank(Role.PAIR) == 1 && mostly(columns, c, MARKED))));
        int headed = Columns.firstOf(columns.all(Role.PAIR, c -> Columns.contains(joined, c)));
        int column = Columns.firstOf(headed, Columns.firstOf(joined));
        return column < 0 ? Optional.empty() : Optional.of(new Ends(column, column, false, List.of()));
    }

    static boolean mostly(Columns columns, int column, Pattern... forms) {
        List<Row> rows = new ArrayList<>(columns.sample());
        rows.removeIf(
                row -> columns.hasHeader() && row.size() > columns.header().size());
        Predicate<Row> single = row -> split(row.cell(column), forms).isEmpty();
        int half = (rows.size() + 1) / 2;
        return rows.stream().filter(single).limit(half).count() < half;
    }

    /** Returns the two names, or none. */
    static List<String> split(String cell) {
        return split(cell, LINKED, JOINED, MARKED);
    }

    private static List<String> split(String cell, Pattern... forms) {
        for (Pattern form : forms) {
            Matcher pair = form.matcher(cell);
            if (pair.matches()) {
                return List.of(pair.group(1), pair.group(2));
            }
        }
        return List.of();
    }
}
