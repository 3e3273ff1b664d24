package org.pcipg.network.pairs;

import static org.pcipg.io.files.Columns.among;
import static org.pcipg.io.files.Columns.firstOf;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.pcipg.io.InputException;
import org.pcipg.io.files.Columns;
import org.pcipg.io.files.Decimals;
import org.pcipg.io.files.Heading;
import org.pcipg.io.files.Role;
import org.pcipg.io.files.Row;
import org.pcipg.network.NetworkOptions;
import org.pcipg.network.NetworkOptions.Enrichment;
import org.pcipg.statistics.FalseDiscovery;

/**
 * The columns with one contrast's fold change and its test. One that the table lacks is -1.
 *
 * @param name what their headings have in common besides the words of statistics
 * @param base that of the fold changes' logarithm, or 0 if they are plain ratios
 */
record Statistics(
        Columns columns, Enrichment wanted, String name, int change, int base, int p, int adjusted, int flag) {
    /** Returns a set for each contrast. Fold changes without a test count only where the user says whose they are. */
    static List<Statistics> in(Columns columns, NetworkOptions options) {
        List<Statistics> found = new ArrayList<>();
        IntPredicate measured =
                c -> columns.content(c).isNumeric() && !columns.is(c, Role.P_VALUE, Role.ADJUSTED_P, Role.SIGNIFICANT);
        IntPredicate quotient =
                c -> columns.is(c, Role.LOGARITHM) && columns.header().cell(c).contains("/");
        int[] changes = columns.has(Role.FOLD_CHANGE)
                ? columns.all(Role.FOLD_CHANGE, measured)
                : columns.where(quotient.and(measured));
        for (int change : changes) {
            String name = name(columns.heading(change));
            IntPredicate same = c -> Columns.key(name(columns.heading(c))).equals(Columns.key(name));
            boolean alone = Arrays.stream(changes).allMatch(same);
            // A test is named for the same contrast. Where there is only one contrast, any will do.
            ToIntFunction<int[]> pick = some -> firstOf(firstOf(among(some, same)), alone ? firstOf(some) : -1);
            int p = pick.applyAsInt(columns.all(Role.P_VALUE, c -> !columns.is(c, Role.ADJUSTED_P)));
            int adjusted = pick.applyAsInt(columns.all(Role.ADJUSTED_P, c -> adjusts(columns, c, p)));
            int flag = pick.applyAsInt(columns.all(Role.SIGNIFICANT, c -> columns.holds(c, Columns.Content.FLAGS)));
            boolean tested = p >= 0 || adjusted >= 0 || flag >= 0;
            if ((tested || (alone && !options.enrichment().baits().isEmpty()))
                    && found.stream().noneMatch(other -> same.test(other.change))) {
                found.add(new Statistics(
                        columns, options.enrichment(), name, change, base(columns, change), p, adjusted, flag));
            }
        }
        return found;
    }

    private static String name(Heading heading) {
        StringBuilder rest = new StringBuilder(heading.text());
        Stream.of(Role.FOLD_CHANGE, Role.ADJUSTED_P, Role.P_VALUE, Role.SIGNIFICANT, Role.LOGARITHM, Role.TEST)
                .flatMap(role -> role == Role.TEST
                        ? heading.phrasesOf(role)
                        : heading.phrasesOf(role).limit(1))
                .forEach(match -> rest.replace(match.start(), match.end(), " ".repeat(match.end() - match.start())));
        return rest.toString().replaceAll("^[\\W_&&\\P{L}]+|[\\W_&&\\P{L}]+$", "");
    }

    /** Adjusting raises a p-value. A search engine's q-value, which is of the identification, is mostly far lower. */
    private static boolean adjusts(Columns columns, int column, int p) {
        List<Row> rows = columns.sample();
        ToDoubleFunction<Row> own = chances(columns, column);
        ToDoubleFunction<Row> raw = chances(columns, p);
        Predicate<Row> lower = row -> own.applyAsDouble(row) < raw.applyAsDouble(row);
        return columns.isNamed(Role.ADJUSTED_P)
                || 2 * rows.stream().filter(lower).count() <= rows.size();
    }

    /** The heading need not say that p-values are logarithms, if several lie above 1. */
    private static ToDoubleFunction<Row> chances(Columns columns, int column) {
        boolean logarithms = columns.is(column, Role.LOGARITHM)
                || columns.numbers(column).filter(x -> x > 1).count() > 2;
        return row -> logarithms ? Math.pow(10, -Math.abs(number(row.cell(column)))) : number(row.cell(column));
    }

    /** DEP heads its logarithms {@code A_vs_B_ratio}. */
    private static int base(Columns columns, int column) {
        String key = Columns.key(columns.header().cell(column));
        boolean logarithms = columns.is(column, Role.LOGARITHM)
                || key.matches(".+vs.+ratio")
                || columns.values(column).anyMatch(cell -> number(cell) < 0);
        return !logarithms ? 0 : key.contains("log10") ? 10 : 2;
    }

    private static double number(String cell) {
        double infinity = cell.startsWith("-") ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
        return cell.matches("(?i)[-+]?(inf|infinity|∞)") ? infinity : Decimals.parse(cell.replace('−', '-'));
    }

    private double checked(Row row, int column, double value) {
        boolean sound = column == change ? !Double.isNaN(value) : value >= 0 && value <= 1;
        if (!sound && !Fractions.isUnseen(row.cell(column))) {
            String cell = InputException.quote(row.cell(column)) + " in column " + columns.label(column);
            throw columns.table().error(row, cell + (column == change ? " is not a fold change" : " is not a p-value"));
        }
        return value;
    }

    double log2(Row row) {
        double value = number(row.cell(change));
        double log2 = base == 2 ? value : (base == 0 ? Math.log(value) : value * Math.log(base)) / Math.log(2);
        return checked(row, change, log2);
    }

    /** The table's own verdict stands in for adjusted p-values, unless the user set a limit for them. */
    private boolean goesByFlag() {
        return flag >= 0 && adjusted < 0 && (p < 0 || wanted.maxAdjustedP() == Enrichment.DEFAULT.maxAdjustedP());
    }

    /** A protein that one side never saw has an infinite fold change and no test, and passes. */
    boolean[] significant(List<Row> rows) {
        int column = adjusted >= 0 ? adjusted : p;
        ToDoubleFunction<Row> chance = chances(columns, column);
        double[] chances = new double[rows.size()];
        Arrays.setAll(chances, r -> checked(rows.get(r), column, chance.applyAsDouble(rows.get(r))));
        double[] rates = adjusted >= 0 ? chances : FalseDiscovery.adjust(chances);
        boolean[] significant = new boolean[rows.size()];
        for (int r = 0; r < significant.length; r++) {
            boolean untested = column < 0 || (Double.isNaN(rates[r]) && Double.isInfinite(log2(rows.get(r))));
            significant[r] = goesByFlag()
                    ? rows.get(r).cell(flag).matches("(?i)\\+|true|yes")
                    : untested || rates[r] <= wanted.maxAdjustedP();
        }
        return significant;
    }

    String describe() {
        String used =
                adjusted >= 0 ? columns.label(adjusted) : columns.label(p) + ", once adjusted by Benjamini-Hochberg,";
        String limit = adjusted < 0 && p < 0 ? "" : " and " + used + " at most " + wanted.maxAdjustedP();
        String test = goesByFlag() ? " and a mark in " + columns.label(flag) : limit;
        return "a prey has " + (base == 2 ? "" : "the log2 ratio from ") + columns.label(change) + " at least "
                + wanted.minLog2Fc() + test;
    }
}
