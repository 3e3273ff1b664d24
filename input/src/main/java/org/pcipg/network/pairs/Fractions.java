package org.pcipg.network.pairs;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static org.pcipg.io.files.Columns.firstOf;

import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pcipg.io.files.Columns;
import org.pcipg.io.files.Columns.Content;
import org.pcipg.io.files.Decimals;
import org.pcipg.io.files.Heading;
import org.pcipg.io.files.Role;
import org.pcipg.io.files.Row;
import org.pcipg.io.files.Table;

/**
 * Where a table of profiles has its amounts. A wide table has a column of them for each fraction. A long table has one
 * such column, and says in another which fraction a row is of.
 *
 * @param keys the columns that say which fraction, replicate or condition a row is of, the fraction's first
 * @param fixed whether the user named the fractions' columns, which are then one series as they stand
 */
public record Fractions(
        Columns columns, ProteinColumns proteins, List<Integer> amounts, List<Integer> keys, boolean fixed) {
    /** Fewer say nothing of likeness. */
    public static final int FEWEST = 6;

    private static final Set<String> UNSEEN =
            Set.of("filtered", "na", "nan", "n/a", "nd", "n.d.", "-inf", "null", "none");

    /** Takes the roles that the user named. Where it finds no amounts, there are none. */
    public static Fractions of(Table table, Map<String, String> named) {
        Columns columns = header(table).with(named);
        ProteinColumns proteins = new ProteinColumns(columns);
        int protein = proteins.protein();
        List<Integer> fractions = list(columns.all(Role.FRACTION));
        boolean fixed = columns.isNamed(Role.FRACTION) && fractions.size() > 1;
        List<Integer> keys = Stream.of(Role.FRACTION, Role.REPLICATE, Role.CONDITION)
                .flatMap(role -> list(columns.all(role)).stream())
                .filter(c -> c != protein && !(fixed && fractions.contains(c)))
                .distinct()
                .toList();
        IntPredicate free =
                c -> c != protein && !keys.contains(c) && !proteins.names().contains(c);
        int[] numeric = columns.isNamed(Role.AMOUNT)
                ? columns.all(Role.AMOUNT, free)
                : columns.where(free.and(c -> holdsAmounts(columns, c)));
        List<Integer> wide = fixed ? fractions : measure(columns, numeric);
        int single =
                firstOf(numeric.length == 1 ? numeric : columns.all(Role.AMOUNT, c -> Columns.contains(numeric, c)));
        // A long table may have numbered columns too, such as those of a peptide's fragments.
        boolean fragments = proteins.naming(Role.PEPTIDE) >= 0 && !wide.contains(single) && !isSum(columns, single);
        boolean numbered = Series.areNumbered(headings(columns, wide)) && !fragments;
        // A fraction's column need not be headed as one, if it is the only one that says something of its own.
        int[] others = columns.where(c ->
                wide.isEmpty() && c != single && !keys.contains(c) && columns.repeats(c) && !columns.agree(protein, c));
        boolean tidy = fractions.isEmpty()
                && others.length == 1
                && !columns.is(others[0], Role.PEPTIDE)
                && columns.is(single, Role.AMOUNT)
                && !columns.holds(single, Content.FRACTIONS);
        boolean keyed = !fractions.isEmpty() || (wide.isEmpty() && !keys.isEmpty());
        if (!fixed && (keyed || tidy) && (columns.isNamed(Role.FRACTION) || (single >= 0 && !numbered))) {
            List<Integer> all =
                    tidy ? Stream.concat(Stream.of(others[0]), keys.stream()).toList() : keys;
            return new Fractions(columns, proteins, single < 0 ? List.of() : List.of(single), all, false);
        }
        // Where each protein has one row, a column such as "Fraction" or "State" only describes it.
        boolean stacked =
                !wide.isEmpty() && !keys.isEmpty() && (columns.has(Role.REPLICATE) || proteins.recur(table.all()));
        return new Fractions(columns, proteins, wide, stacked ? keys : List.of(), fixed);
    }

    private static List<Integer> list(int[] columns) {
        return Arrays.stream(columns).boxed().toList();
    }

    public boolean isLong() {
        return amounts.size() == 1;
    }

    public boolean uses(int column) {
        return amounts.contains(column) || keys.contains(column) || column == proteins.protein();
    }

    /** Whether the rows are of peptides, so that a protein has several. */
    public boolean hasPeptides() {
        return proteins.naming(Role.PEPTIDE) >= 0
                && (isLong() || fixed || Series.areNumbered(headings(columns, amounts)));
    }

    /** Whether a table has profiles, and no second column of partners. */
    static boolean areIn(Table table, Map<String, String> named) {
        if (named.containsKey("fraction") || named.containsKey("amount")) {
            return true;
        }
        if (table.headings()
                .noneMatch(columns -> columns.header().size() >= FEWEST || columns.has(Role.FRACTION, Role.AMOUNT))) {
            return false;
        }
        Columns columns = header(table);
        if (Ends.areWorded(columns) || columns.has(Role.BAIT)) {
            return false;
        }
        Fractions found = of(table, named);
        int protein = found.proteins.protein();
        boolean headed = found.proteins.names().contains(protein);
        // Other names of the same protein may overlap with it. Two columns that are headed alike are two proteins.
        IntPredicate alias = c -> found.proteins.names().contains(c)
                && columns.heading(c).rank(Role.PROTEIN)
                        != columns.heading(protein).rank(Role.PROTEIN);
        return !found.amounts.isEmpty()
                && (!found.isLong() || columns.is(found.amounts.get(0), Role.AMOUNT))
                && Arrays.stream(columns.where(c -> !holdsAmounts(columns, c) && !alias.test(c)))
                        .allMatch(c -> !columns.share(protein, c)
                                && (headed || found.keys.contains(c) || columns.agree(protein, c)));
    }

    /** Whether a cell says that the protein was not seen. */
    public static boolean isUnseen(String cell) {
        return Row.isMissing(cell) || UNSEEN.contains(cell.toLowerCase(Locale.ROOT));
    }

    private static boolean isWord(String cell) {
        return Double.isNaN(Decimals.parse(cell)) && !isUnseen(cell) && !Decimals.isGrouped(cell);
    }

    /** A few stray words do not hide a fraction, so that they are reported. One may be empty in all the first rows. */
    private static boolean holdsAmounts(Columns columns, int column) {
        boolean unheard = columns.holds(column, Content.EMPTY)
                && columns.hasHeader()
                && !hasDigit(columns.header().cell(column));
        return !unheard && !columns.holds(column, Content.INDEX) && !columns.mostly(column, Fractions::isWord);
    }

    private static boolean hasDigit(String cell) {
        return cell.chars().anyMatch(Character::isDigit);
    }

    /** Only titles are above the header or, if it is all words, two rows of numbers such as the fractions' masses. */
    private static Columns header(Table table) {
        Optional<Columns> first = table.headed(Fractions::isHeader);
        Row header = first.map(Columns::header).orElse(new Row(0, List.of()));
        Predicate<String> number = cell -> Decimals.parse(cell) >= 0;
        long above = table.head().stream()
                .takeWhile(row -> row.line() < header.line())
                .filter(row -> row.cells().stream().filter(number).count() >= FEWEST)
                .count();
        boolean worded = header.cells().stream().skip(1).allMatch(Fractions::isWord);
        return first.filter(any -> above < (worded ? 3 : 1)).orElseGet(() -> table.columns(any -> false));
    }

    /** It has a word over most columns of numbers, or else the numbers of the fractions. The next row has no such words. */
    private static boolean isHeader(Columns columns) {
        Row header = columns.header();
        int[] numeric = columns.where(c -> holdsAmounts(columns, c) && !columns.holds(c, Content.EMPTY));
        int[] headed = Columns.among(numeric, c -> !isUnseen(header.cell(c)));
        List<String> cells = Arrays.stream(headed).mapToObj(header::cell).toList();
        return cells.size() >= Math.max(1, numeric.length - 1)
                && 2 * header.size() > columns.width()
                && (header.size() >= columns.width() || numeric.length >= FEWEST)
                && (2 * cells.stream().filter(Fractions::isWord).count() > cells.size() || isNumbering(header, cells))
                && Columns.among(numeric, c -> isWord(columns.sample().get(0).cell(c))).length < FEWEST;
    }

    /** The numbers of fractions rise, or else fill a range in some other order. */
    private static boolean isNumbering(Row row, List<String> cells) {
        DoubleStream parsed = cells.stream().mapToDouble(Decimals::parse);
        double[] numbers = parsed.filter(Double::isFinite).toArray();
        double[] sorted = Arrays.stream(numbers).sorted().distinct().toArray();
        return sorted.length >= FEWEST
                && (Arrays.equals(numbers, sorted)
                        || (Arrays.stream(sorted).allMatch(number -> number == Math.rint(number))
                                && sorted[sorted.length - 1] - sorted[0] < sorted.length
                                && numbers.length % sorted.length == 0
                                && row.cells().stream().noneMatch(cell -> isWord(cell) && hasDigit(cell))));
    }

    /**
     * Returns the columns of one measure, or none. Columns are of one measure if their headings have the same phrases.
     * The measure with fewest marks of a count or a total is taken, and then the one that is ranked first.
     */
    private static List<Integer> measure(Columns columns, int[] numeric) {
        Comparator<Heading> better = Comparator.comparing((Heading heading) -> heading.is(Role.ASIDE))
                .thenComparingInt(heading -> heading.rank(Role.AMOUNT))
                .thenComparingInt(heading -> -heading.rank(Role.ASIDE))
                .thenComparingInt(heading -> phrases(heading).size());
        Map<List<String>, List<Integer>> measures = list(numeric).stream()
                .filter(c -> !isSum(columns, c))
                .collect(groupingBy(c -> phrases(columns.heading(c)), LinkedHashMap::new, toList()));
        List<Integer> best = measures.values().stream()
                .filter(some -> some.size() >= FEWEST)
                .filter(some -> some.stream().flatMapToDouble(columns::numbers).anyMatch(x -> x != 0))
                .min(Comparator.comparing(some -> columns.heading(some.get(0)), better))
                .orElse(List.of());
        Stream<Integer> inSeries = Series.of(headings(columns, best)).stream().flatMap(List::stream);
        return inSeries.sorted().map(best::get).toList();
    }

    private static List<String> phrases(Heading heading) {
        return Stream.concat(heading.phrasesOf(Role.AMOUNT), heading.phrasesOf(Role.ASIDE))
                .map(match -> Columns.key(heading.text().substring(match.start(), match.end())))
                .toList();
    }

    /** MaxQuant heads a sum over experiments as it does each of them, less the experiment's name. */
    private static boolean isSum(Columns columns, int column) {
        String heading = columns.header().cell(column);
        return columns.is(column, Role.AMOUNT)
                && columns.header().cells().stream()
                        .anyMatch(other -> other.startsWith(heading + " ") || other.startsWith(heading + "."));
    }

    /** Returns the columns' headings, or numbers where they have none. A heading that comes again is counted: F1 (2). */
    static List<String> headings(Columns columns, List<Integer> some) {
        Map<String, Integer> uses = new LinkedHashMap<>();
        return IntStream.range(0, some.size())
                .mapToObj(i -> columns.hasHeader()
                        ? columns.header().cell(some.get(i)).replaceAll("\\p{Cc}+", " ")
                        : String.valueOf(i + 1))
                .map(cell -> uses.merge(cell, 1, Integer::sum) == 1 ? cell : cell + " (" + uses.get(cell) + ")")
                .toList();
    }
}
