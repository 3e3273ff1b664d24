package org.pcipg.internal.input.pairs;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.pcipg.internal.base.io.Columns;
import org.pcipg.internal.base.io.Columns.Content;
import org.pcipg.internal.base.io.Role;
import org.pcipg.internal.base.io.Setting;
import org.pcipg.internal.base.io.Table;
import org.pcipg.io.InputException;

/**
 * The two columns that hold a table's pairs. They are the same where a cell has both proteins.
 *
 * @param baits whether the first holds the labels of baits
 * @param aliases columns with other names for the second
 */
public record Ends(int first, int second, boolean baits, List<Integer> aliases) {
    private static final String NOUN = "(protein|prot|gene|node|vertex|interactor|partner|symbol|orf|name|id|identifier"
            + "|uniprot(kb)?|accession|acc|ac|ensembl|entrez|official|preferred|locus|item|group)s?";
    private static final String BAIT = side("baits?");

    /** Headings that go together. */
    private static final List<List<String>> SIDES = List.of(
            List.of(BAIT, side("preys?|hit|target|interactor")),
            List.of(side("targets?"), side("preys?")),
            List.of(side("source"), side("target")),
            List.of(side("from"), side("to")),
            List.of(side("query"), side("hit|target|subject|match")),
            List.of(side("a"), side("b")),
            List.of("(?=.)" + side("(alpha(peptide)?)?"), side("beta(peptide)?")),
            List.of("p1|" + side("1"), "p2|" + side("2")),
            List.of(side("x"), side("y")));

    private static String side(String mark) {
        return "(" + NOUN + "){0,4}(" + mark + ")(" + NOUN + "){0,4}";
    }

    /** Whether headings name proteins. Bare letters and numbers may be names themselves. */
    public static boolean areNamed(Columns columns) {
        return columns.all("(" + NOUN + "){1,4}").length > 1
                || SIDES.stream()
                        .anyMatch(sides -> columns.has("(?=..)(" + sides.get(0) + ")", "(?=..)(" + sides.get(1) + ")"));
    }

    /** Whether headings name the two ends of a pair. */
    public static boolean areHeaded(Columns columns) {
        return !byHeading(columns).isEmpty();
    }

    /** The same, where both have names in them. Fractions may be headed 1 and 2. */
    static boolean areWorded(Columns columns) {
        return byHeading(columns).stream().anyMatch(ends -> ends.areText(columns));
    }

    /** Returns the other columns that name either end. */
    int[] otherNames(Columns columns) {
        IntStream headed = byHeading(columns).stream().flatMapToInt(ends -> IntStream.of(ends.first, ends.second));
        return IntStream.concat(headed, aliases.stream().mapToInt(c -> c))
                .filter(c -> c != first && c != second)
                .distinct()
                .toArray();
    }

    private boolean areText(Columns columns) {
        return columns.content(first).isText() && columns.content(second).isText();
    }

    /** The given columns, with the baits first if a heading says which they are. */
    static Ends of(Columns columns, int one, int other) {
        boolean flipped = isBait(columns, other, one) && !isBait(columns, one, other);
        return new Ends(
                flipped ? other : one, flipped ? one : other, flipped || isBait(columns, one, other), List.of());
    }

    /** A target is a bait beside a prey, and only the far end of an edge beside a source. */
    private static boolean isBait(Columns columns, int column, int partner) {
        return columns.headed(column, "bait.*")
                || (columns.headed(column, side("targets?")) && columns.headed(partner, side("preys?")));
    }

    /** Goes by the headings, or else by content. Readings that differ only in their kind of name are one. */
    static Ends find(Table table, Columns columns) {
        List<Ends> readings = byHeading(columns);
        if (readings.isEmpty()) {
            readings = byContent(table, columns);
        }
        Ends best = Collections.max(readings, Comparator.comparingInt(ends -> ends.merit(columns)));
        List<Integer> aliases = new ArrayList<>();
        for (Ends other : readings) {
            boolean sameBaits = best.baits && other.baits; // a label may have a condition that the bait's name lacks
            if (!(sameBaits || columns.agree(best.first, other.first)) || !columns.agree(best.second, other.second)) {
                throw table.error(
                        columns.top(),
                        "columns " + columns.label(best.first, best.second) + " and columns "
                                + columns.label(other.first, other.second) + " give different networks. Choose with "
                                + Setting.COLUMNS + " " + (best.first + 1) + "," + (best.second + 1) + " or "
                                + (other.first + 1) + "," + (other.second + 1));
            }
            if (other.second != best.second && !aliases.contains(other.second)) {
                aliases.add(other.second);
            }
        }
        return new Ends(best.first, best.second, best.baits, aliases);
    }

    /** Both ends should be of one kind, and people read symbols best. */
    private int merit(Columns columns) {
        int one = legibility(columns, first);
        int other = legibility(columns, second);
        return (one == other ? 8 : 0) + (columns.share(first, second) ? 8 : 0) + one + other;
    }

    private static int legibility(Columns columns, int column) {
        if (!columns.content(column).isText()) {
            return 0;
        }
        long coded = columns.values(column)
                .filter(name -> Accessions.isOne(name) || name.matches(".*(\\d{5}|\\||_(HUMAN|MOUSE|YEAST)$).*"))
                .count();
        return 2 * coded > columns.sample().size() ? 1 : 2;
    }

    private static List<Ends> byHeading(Columns columns) {
        List<Ends> readings = new ArrayList<>();
        SIDES.forEach(sides -> pairUp(columns, sides.get(0), sides.get(1), readings));
        if (readings.isEmpty()) {
            pairUp(columns, BAIT, "(" + NOUN + "){1,4}", readings);
        }
        // Counts and positions have such headings too, as in A, B or x, y.
        List<Ends> worded =
                readings.stream().filter(ends -> ends.areText(columns)).toList();
        return worded.isEmpty() ? readings : worded;
    }

    private static void pairUp(Columns columns, String firsts, String seconds, List<Ends> readings) {
        for (int first : columns.all(firsts)) {
            for (int second : columns.all(seconds)) {
                if (first != second && mayName(columns, first) && mayName(columns, second)) {
                    readings.add(of(columns, first, second));
                }
            }
        }
    }

    private static boolean mayName(Columns columns, int column) {
        Content content = columns.content(column);
        return content.isText() || content == Content.INTEGERS;
    }

    private static List<Ends> byContent(Table table, Columns columns) {
        int[] text = Arrays.stream(columns.where(c -> columns.content(c).isText()))
                .limit(12)
                .toArray();
        List<Ends> sharing = new ArrayList<>();
        for (int first : text) {
            Arrays.stream(text)
                    .filter(second -> second > first && columns.share(first, second))
                    .forEach(second -> sharing.add(of(columns, first, second)));
        }
        refuseCounts(table, columns, text, !sharing.isEmpty());
        if (!sharing.isEmpty()) {
            return sharing;
        }
        int start = columns.content(0) == Content.INDEX && columns.width() > 2 ? 1 : 0;
        int[] names = columns.where(c -> columns.content(c) == Content.NAMES);
        boolean alike =
                columns.content(start).isText() == columns.content(start + 1).isText();
        if (alike && (names.length <= 2 || columns.width() - start <= 3)) {
            return List.of(of(columns, start, start + 1));
        }
        if (names.length == 2) {
            return List.of(of(columns, names[0], names[1]));
        }
        if (columns.width() - start <= 3) {
            return List.of(of(columns, start, start + 1));
        }
        throw table.error(
                columns.top(),
                "with " + columns.width() + " columns, it is unclear which hold the pair. Name them, as in "
                        + Setting.COLUMNS + " 1,2");
    }

    /** SAINT's input has a run, a bait, a prey and a count in each row. A matrix has a protein and its quantities. */
    private static void refuseCounts(Table table, Columns columns, int[] text, boolean sharing) {
        int[] numeric = columns.where(c -> columns.content(c).isNumeric());
        boolean runs = columns.width() == 4
                && text.length == 3
                && Arrays.equals(numeric, new int[] {3})
                && columns.content(3) != Content.FRACTIONS
                && columns.values(0).distinct().count() < columns.sample().size()
                && columns.sample().stream()
                                .map(row -> row.cell(0) + "\t" + row.cell(1))
                                .distinct()
                                .count()
                        == columns.values(0).distinct().count();
        boolean matrix = !sharing
                && numeric.length > (text.length == 2 ? 2 : 1)
                && columns.where(c -> columns.content(c) == Content.FRACTIONS).length != 1
                && IntStream.of(text)
                        .anyMatch(c -> columns.values(c).distinct().count()
                                == columns.values(c).count())
                && columns.sample().size() > 2
                && IntStream.of(text).limit(2).allMatch(c -> columns.agree(text[0], c));
        if (runs || matrix) {
            throw table.error(
                    columns.top(),
                    "this is no network, but "
                            + (runs
                                    ? "raw counts for each run, bait and prey"
                                    : "a matrix of counts or intensities, with a row for each protein")
                            + ". " + ScoreColumn.SCORE_FIRST + ". " + ScoreColumn.NAME_CHANGES);
        }
    }

    /** Refuses what is plainly another kind of table. */
    void check(Table table, Columns columns) {
        for (int column : new int[] {first, second}) {
            if (columns.content(column) == Content.TERMS) {
                throw table.error(
                        columns.top(),
                        "this is no network: column " + columns.label(column) + " has terms such as "
                                + InputException.quote(
                                        columns.values(column).findFirst().orElse(""))
                                + ". Give it as " + Setting.ANNOTATIONS);
            }
            if (columns.content(column) == Content.NUMBERS || columns.content(column) == Content.FRACTIONS) {
                throw table.error(
                        columns.top(),
                        "column " + columns.label(column) + " has numbers, and no proteins. If one"
                                + " cell has both, name its column twice, as in " + Setting.COLUMNS + " 1,1,2. "
                                + ScoreColumn.NAME_CHANGES);
            }
            if ((columns.is(column, Role.PEPTIDE, Role.FRACTION) && !columns.share(first, second))
                    || columns.values(column).anyMatch(Labels::isSpectrum)) {
                throw table.error(
                        columns.top(),
                        "column " + columns.label(column) + " has peptides, runs or spectra,"
                                + " and no proteins. Name the proteins' columns with " + Setting.COLUMNS);
            }
        }
    }
}
