package org.pcipg.network.pairs;

import static org.pcipg.io.files.Columns.among;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pcipg.io.InputException;
import org.pcipg.io.files.Columns;
import org.pcipg.io.files.Columns.Content;
import org.pcipg.io.files.Heading;
import org.pcipg.io.files.Role;
import org.pcipg.io.files.Setting;

/**
 * The two columns that hold a table's pairs. They are the same where a cell has both proteins.
 *
 * @param baits whether the first holds the labels of baits
 * @param aliases columns with other names for the second
 */
public record Ends(int first, int second, boolean baits, List<Integer> aliases) {
    /** On so many first lines of {@link Role#FIRST_END}, it is a bait. */
    private static final int BAIT_LINES = 2;

    /** Whether headings name proteins. Bare letters and numbers may be names themselves. */
    public static boolean areNamed(Columns columns) {
        IntPredicate worded = c -> Columns.key(columns.header().cell(c)).length() > 1;
        return columns.all(Role.NAME).length > 1 || !paired(columns, worded).isEmpty();
    }

    /** Whether headings name the two ends of a pair. */
    public static boolean areHeaded(Columns columns) {
        return !byHeading(columns).isEmpty();
    }

    /** The same, where both have names in them. Fractions may be headed 1 and 2. */
    static boolean areWorded(Columns columns) {
        return byHeading(columns).stream().anyMatch(ends -> ends.areText(columns));
    }

    /** Returns the column of baits, or -1. */
    static int bait(Columns columns) {
        Stream<Ends> pulldowns = byHeading(columns).stream().filter(Ends::baits);
        return pulldowns.map(Ends::first).findFirst().orElse(columns.first(Role.BAIT));
    }

    /** Returns the other columns that name either end. */
    int[] otherNames(Columns columns) {
        List<Integer> naming = new ArrayList<>(aliases);
        byHeading(columns).forEach(ends -> naming.addAll(List.of(ends.first, ends.second)));
        return columns.where(c -> c != first && c != second && naming.contains(c));
    }

    private boolean areText(Columns columns) {
        return columns.content(first).isText() && columns.content(second).isText();
    }

    /** The given columns, with the baits first if a heading says which they are. */
    static Ends of(Columns columns, int one, int other) {
        boolean baits = isBait(columns, one, other);
        return baits || !isBait(columns, other, one) ? new Ends(one, other, baits, List.of()) : of(columns, other, one);
    }

    /** A target is a bait beside a prey, and only the far end of an edge beside a source. */
    private static boolean isBait(Columns columns, int column, int partner) {
        return Columns.key(columns.header().cell(column)).startsWith("bait")
                || line(columns, column, partner) <= BAIT_LINES;
    }

    /** Returns the first line on which two headings go together, or {@link Heading#NONE}. */
    private static int line(Columns columns, int first, int second) {
        List<Integer> lines = columns.heading(second).ranks(Role.SECOND_END);
        return columns.heading(first).ranks(Role.FIRST_END).stream()
                .filter(lines::contains)
                .reduce(Heading.NONE, Math::min);
    }

    /** Goes by the headings, or else by content. Readings that differ only in their kind of name are one. */
    static Ends find(Columns columns) {
        List<Ends> headed = byHeading(columns);
        List<Ends> readings = headed.isEmpty() ? byContent(columns) : headed;
        Ends best = Collections.max(readings, Comparator.comparingInt(ends -> ends.merit(columns)));
        Set<Integer> aliases = new LinkedHashSet<>();
        for (Ends other : readings) {
            boolean sameBaits = best.baits && other.baits; // a label may have a condition that the bait's name lacks
            if (!(sameBaits || columns.agree(best.first, other.first)) || !columns.agree(best.second, other.second)) {
                throw columns.error("columns " + columns.label(best.first, best.second) + " and columns "
                        + columns.label(other.first, other.second) + " give different networks. Choose with "
                        + Setting.COLUMNS + " " + (best.first + 1) + "," + (best.second + 1) + " or "
                        + (other.first + 1) + "," + (other.second + 1));
            }
            aliases.add(other.second);
        }
        aliases.remove(best.second);
        return new Ends(best.first, best.second, best.baits, List.copyOf(aliases));
    }

    /** Both ends should be of one kind, and people read symbols best. */
    private int merit(Columns columns) {
        int one = legibility(columns, first);
        int other = legibility(columns, second);
        return (one == other ? 8 : 0) + (columns.share(first, second) ? 8 : 0) + one + other;
    }

    private static int legibility(Columns columns, int column) {
        Predicate<String> coded =
                name -> Accessions.isOne(name) || name.matches(".*(\\d{5}|\\||_(HUMAN|MOUSE|YEAST)$).*");
        boolean codes = 2 * columns.values(column).filter(coded).count()
                > columns.sample().size();
        return !columns.content(column).isText() ? 0 : codes ? 1 : 2;
    }

    private static List<Ends> byHeading(Columns columns) {
        IntPredicate naming = c -> columns.content(c).isText() || columns.holds(c, Content.INTEGERS);
        List<Ends> readings = paired(columns, naming);
        if (readings.isEmpty()) {
            int[] baits = columns.all(Role.BAIT, naming);
            readings = pairs(columns, baits, columns.all(Role.NAME, naming), (bait, prey) -> true);
        }
        // Counts and positions have such headings too, as in A, B or x, y.
        List<Ends> worded =
                readings.stream().filter(ends -> ends.areText(columns)).toList();
        return worded.isEmpty() ? readings : worded;
    }

    private static List<Ends> paired(Columns columns, IntPredicate fits) {
        int[] firsts = columns.all(Role.FIRST_END, fits);
        return pairs(columns, firsts, columns.all(Role.SECOND_END, fits), (a, b) -> line(columns, a, b) < Heading.NONE);
    }

    private static List<Ends> pairs(Columns columns, int[] firsts, int[] seconds, BiPredicate<Integer, Integer> fit) {
        List<Ends> readings = new ArrayList<>();
        for (int first : firsts) {
            for (int second : among(seconds, c -> c != first && fit.test(first, c))) {
                readings.add(of(columns, first, second));
            }
        }
        return readings;
    }

    private static List<Ends> byContent(Columns columns) {
        int[] all = columns.where(c -> columns.content(c).isText());
        int[] text = Arrays.copyOf(all, Math.min(12, all.length));
        List<Ends> sharing = pairs(columns, text, text, (a, b) -> a < b && columns.share(a, b));
        refuseCounts(columns, text, !sharing.isEmpty());
        if (!sharing.isEmpty()) {
            return sharing;
        }
        int start = columns.content(0) == Content.INDEX && columns.width() > 2 ? 1 : 0;
        int[] names = columns.where(c -> columns.content(c) == Content.NAMES);
        boolean alike =
                columns.content(start).isText() == columns.content(start + 1).isText();
        if (names.length == 2 && !alike) {
            return List.of(of(columns, names[0], names[1]));
        }
        if (columns.width() - start <= 3 || (alike && names.length <= 2)) {
            return List.of(of(columns, start, start + 1));
        }
        throw columns.error("with " + columns.width() + " columns, it is unclear which hold the pair. Name them, as in "
                + Setting.COLUMNS + " 1,2");
    }

    /** SAINT's input has a run, a bait, a prey and a count in each row. A matrix has a protein and its quantities. */
    private static void refuseCounts(Columns columns, int[] text, boolean sharing) {
        int[] numeric = columns.where(c -> columns.content(c).isNumeric());
        Stream<String> baitsOfRuns = columns.sample().stream().map(row -> row.cell(0) + "\t" + row.cell(1));
        boolean runs = columns.width() == 4
                && text.length == 3
                && Arrays.equals(numeric, new int[] {3})
                && columns.content(3) != Content.FRACTIONS
                && columns.repeats(0)
                && baitsOfRuns.distinct().count() == columns.distinct(0);
        boolean matrix = !sharing
                && numeric.length > (text.length == 2 ? 2 : 1)
                && columns.where(c -> columns.content(c) == Content.FRACTIONS).length != 1
                && !IntStream.of(text).allMatch(columns::repeats)
                && columns.sample().size() > 2
                && IntStream.of(text).limit(2).allMatch(c -> columns.agree(text[0], c));
        if (runs || matrix) {
            String kind = runs
                    ? "raw counts for each run, bait and prey"
                    : "a matrix of counts or intensities, with a row for each protein";
            throw columns.error("this is no network, but " + kind + ". " + ScoreColumn.SCORE_FIRST + ". "
                    + ScoreColumn.NAME_CHANGES);
        }
    }

    /** Refuses what is plainly another kind of table. */
    void check(Columns columns) {
        for (int column : new int[] {first, second}) {
            String start = "column " + columns.label(column) + " has ";
            if (columns.holds(column, Content.TERMS)) {
                String term = columns.values(column).findFirst().orElse("");
                throw columns.error("this is no network: " + start + "terms such as " + InputException.quote(term)
                        + ". Give it as " + Setting.ANNOTATIONS);
            }
            if (columns.holds(column, Content.NUMBERS, Content.FRACTIONS)) {
                throw columns.error(
                        start + "numbers, and no proteins. If one cell has both, name its column twice, as in "
                                + Setting.COLUMNS + " 1,1,2. " + ScoreColumn.NAME_CHANGES);
            }
            if ((columns.is(column, Role.PEPTIDE, Role.FRACTION) && !columns.share(first, second))
                    || columns.values(column).anyMatch(Labels::isSpectrum)) {
                throw columns.error(
                        start + "peptides, runs or spectra, and no proteins. Name the proteins' columns with "
                                + Setting.COLUMNS);
            }
        }
    }
}
