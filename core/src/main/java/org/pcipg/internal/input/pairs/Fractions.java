package org.pcipg.internal.input.pairs;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pcipg.internal.base.io.Columns;
import org.pcipg.internal.base.io.Decimals;
import org.pcipg.internal.base.io.Heading;
import org.pcipg.internal.base.io.Role;
import org.pcipg.internal.base.io.Row;
import org.pcipg.internal.base.io.Table;

/**
 * Where a table of profiles has its amounts. A wide table has a column of them for each fraction. A long table has one
 * such column, and says in another which fraction a row is of.
 *
 * @param keys the columns that say which fraction, replicate or condition a row is of, the fraction's first
 * @param fixed whether the user named the fractions' columns, which are then one series as they stand
 */
public record Fractions(Roles roles, List<Integer> amounts, List<Integer> keys, boolean fixed) {
    /** Fewer say nothing of likeness. */
    public static final int FEWEST = 6;

    private static final Set<String> UNSEEN =
            Set.of("filtered", "na", "nan", "n/a", "nd", "n.d.", "-inf", "null", "none");

    /** Takes the roles that the user named. Where it finds no amounts, there are none. */
    public static Fractions of(Table table, Map<String, String> named) {
        Roles roles = new Roles(header(table), named);
        Columns columns = roles.columns();
        List<Integer> fractions =
                Arrays.stream(roles.all(Role.FRACTION)).boxed().toList();
        boolean fixed = roles.isNamed(Role.FRACTION) && fractions.size() > 1;
        int protein = roles.protein();
        List<Integer> keys = Stream.of(Role.FRACTION, Role.REPLICATE, Role.CONDITION)
                .flatMap(role -> Arrays.stream(roles.all(role)).boxed())
                .filter(c -> c != protein && !(fixed && fractions.contains(c)))
                .distinct()
                .toList();
        List<Integer> numeric = Arrays.stream(
                        roles.isNamed(Role.AMOUNT)
                                ? roles.all(Role.AMOUNT)
                                : columns.where(c -> holdsAmounts(columns, c)))
                .boxed()
                .filter(c -> c != protein && !keys.contains(c) && !roles.names().contains(c))
                .toList();
        List<Integer> wide = fixed ? fractions : measure(columns, numeric);
        List<Integer> single = numeric.stream()
                .filter(c -> roles.isNamed(Role.AMOUNT) || numeric.size() == 1 || columns.is(c, Role.AMOUNT))
                .sorted(Comparator.comparingInt(
                        c -> roles.isNamed(Role.AMOUNT) ? 0 : columns.heading(c).rank(Role.AMOUNT)))
                .limit(1)
                .toList();
        // A long table may have numbered columns too, such as those of a peptide's fragments.
        boolean numbered = Series.areNumbered(headings(columns, wide))
                && !(roles.naming(Role.PEPTIDE) >= 0
                        && !single.isEmpty()
                        && !wide.contains(single.get(0))
                        && !isSum(columns, single.get(0)));
        if (!fixed && !fractions.isEmpty() && (roles.isNamed(Role.FRACTION) || !(numbered || single.isEmpty()))) {
            return new Fractions(roles, single, keys, false);
        }
        // Where each protein has one row, a column such as "Fraction" or "State" only describes it.
        return new Fractions(
                roles,
                wide,
                wide.isEmpty() || keys.isEmpty() || roles.first(Role.REPLICATE) >= 0 || roles.recur(table.all())
                        ? keys
                        : List.of(),
                fixed);
    }

    List<String> headings() {
        return headings(roles.columns(), amounts);
    }

    public boolean isLong() {
        return amounts.size() == 1;
    }

    public boolean uses(int column) {
        return amounts.contains(column) || keys.contains(column) || column == roles.protein();
    }

    /** Whether the rows are of peptides, so that a protein has several. */
    public boolean hasPeptides() {
        return roles.naming(Role.PEPTIDE) >= 0 && (isLong() || fixed || Series.areNumbered(headings()));
    }

    /** Whether a table has profiles, and no second column of partners. */
    static boolean areIn(Table table, Map<String, String> named) {
        if (named.containsKey("fraction") || named.containsKey("amount")) {
            return true;
        }
        if (table.headings().noneMatch(columns -> columns.header().size() >= FEWEST || columns.has(Role.FRACTION))) {
            return false;
        }
        Columns columns = header(table);
        if (Ends.areWorded(columns) || columns.has(Role.BAIT)) {
            return false;
        }
        Fractions found = of(table, named);
        int protein = found.roles.protein();
        boolean headed = found.roles.names().contains(protein);
        // Other names of the same protein may overlap with it. Two columns that are headed alike are two proteins.
        IntPredicate alias = c -> found.roles.names().contains(c)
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
        return Double.isNaN(Decimals.parse(cell)) && !isUnseen(cell);
    }

    /** A few stray words do not hide a fraction, so that they are reported. One may be empty in all the first rows. */
    private static boolean holdsAmounts(Columns columns, int column) {
        return columns.content(column) != Columns.Content.INDEX
                && (columns.content(column) != Columns.Content.EMPTY
                        || !columns.hasHeader()
                        || columns.headed(column, ".*\\d.*"))
                && 2 * columns.values(column).filter(Fractions::isWord).count()
                        <= columns.values(column).count();
    }

    /** The header has a word over most columns of numbers, or else the numbers of the fractions. Only titles are above it. */
    private static Columns header(Table table) {
        return table.headings()
                .filter(columns -> {
                    int[] numeric = columns.where(c -> holdsAmounts(columns, c)
                            && columns.values(c).findAny().isPresent());
                    List<String> cells = Arrays.stream(numeric)
                            .mapToObj(columns.header()::cell)
                            .filter(cell -> !isUnseen(cell))
                            .toList();
                    boolean worded =
                            2 * cells.stream().filter(Fractions::isWord).count() > cells.size();
                    return cells.size() >= Math.max(1, numeric.length - 1)
                            && 2 * columns.header().size() > columns.width()
                            && (columns.header().size() >= columns.width() || numeric.length >= FEWEST)
                            && (worded || isNumbering(columns.header(), cells))
                            && Arrays.stream(numeric)
                                            .filter(c -> isWord(
                                                    columns.sample().get(0).cell(c)))
                                            .count()
                                    < FEWEST;
                })
                .limit(1)
                .filter(columns -> table.head().stream()
                                .filter(row -> row.line() < columns.header().line())
                                .filter(row -> row.cells().stream()
                                                .filter(cell -> Decimals.parse(cell) >= 0)
                                                .count()
                                        >= FEWEST)
                                .count()
                        < (columns.header().cells().stream().skip(1).allMatch(Fractions::isWord) ? 3 : 1))
                .findFirst()
                .orElseGet(() -> table.columns(any -> false));
    }

    /** The numbers of fractions rise, or else fill a range in some other order. */
    private static boolean isNumbering(Row row, List<String> cells) {
        double[] numbers = cells.stream()
                .mapToDouble(Decimals::parse)
                .filter(Double::isFinite)
                .toArray();
        double[] sorted = Arrays.stream(numbers).sorted().distinct().toArray();
        return sorted.length >= FEWEST
                && (Arrays.equals(numbers, sorted)
                        || (Arrays.stream(sorted).allMatch(number -> number == Math.rint(number))
                                && sorted[sorted.length - 1] - sorted[0] < sorted.length
                                && numbers.length % sorted.length == 0
                                && row.cells().stream().noneMatch(cell -> isWord(cell) && cell.matches(".*\\d.*"))));
    }

    /**
     * Returns the columns of one measure, or none. Columns are of one measure if their headings have the same phrases.
     * The measure with fewest marks of a count or a total is taken, and then the one that is ranked first.
     */
    private static List<Integer> measure(Columns columns, List<Integer> numeric) {
        return numeric.stream()
                .filter(c -> !isSum(columns, c))
                .collect(groupingBy(c -> phrases(columns.heading(c)), LinkedHashMap::new, toList()))
                .values()
                .stream()
                .filter(some -> some.size() >= FEWEST
                        && some.stream().flatMap(columns::values).anyMatch(cell -> Math.abs(Decimals.parse(cell)) > 0))
                .min(Comparator.comparing((List<Integer> some) -> columns.is(some.get(0), Role.ASIDE))
                        .thenComparingInt(some -> columns.heading(some.get(0)).rank(Role.AMOUNT))
                        .thenComparingInt(some -> -columns.heading(some.get(0)).rank(Role.ASIDE))
                        .thenComparingInt(
                                some -> phrases(columns.heading(some.get(0))).size()))
                .map(some -> Series.withoutStrays(headings(columns, some)).stream()
                        .map(some::get)
                        .toList())
                .orElse(List.of());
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
    private static List<String> headings(Columns columns, List<Integer> some) {
        Map<String, Integer> uses = new LinkedHashMap<>();
        return IntStream.range(0, some.size())
                .mapToObj(i -> columns.hasHeader()
                        ? columns.header().cell(some.get(i)).replaceAll("\\p{Cc}+", " ")
                        : String.valueOf(i + 1))
                .map(cell -> uses.merge(cell, 1, Integer::sum) == 1 ? cell : cell + " (" + uses.get(cell) + ")")
                .toList();
    }
}
