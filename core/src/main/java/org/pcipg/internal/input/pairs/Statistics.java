package org.pcipg.internal.input.pairs;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.pcipg.internal.base.io.Columns;
import org.pcipg.internal.base.io.Decimals;
import org.pcipg.internal.base.io.Heading;
import org.pcipg.internal.base.io.Role;
import org.pcipg.internal.base.io.Row;
import org.pcipg.internal.base.io.Table;
import org.pcipg.internal.base.statistics.FalseDiscovery;
import org.pcipg.io.InputException;
import org.pcipg.network.NetworkOptions;
import org.pcipg.network.NetworkOptions.Enrichment;

/**
 * The columns with one contrast's fold change and its test. One that the table lacks is -1.
 *
 * @param name what their headings have in common besides the words of statistics
 * @param base that of the fold changes' logarithm, or 0 if they are plain ratios
 */
record Statistics(Columns columns, String name, int change, int base, int p, int adjusted, int flag) {
    /** Returns a set for each contrast. Fold changes without a test count only where the user says whose they are. */
    static List<Statistics> in(Roles roles, NetworkOptions options) {
        Columns columns = roles.columns();
        List<Statistics> found = new ArrayList<>();
        int[] changes = Arrays.stream(roles.all(Role.FOLD_CHANGE))
                .filter(c -> !columns.is(c, Role.P_VALUE, Role.ADJUSTED_P, Role.SIGNIFICANT)
                        && columns.content(c).isNumeric())
                .toArray();
        for (int change : changes) {
            String name = name(columns.heading(change));
            IntPredicate same = c -> Columns.key(name(columns.heading(c))).equals(Columns.key(name));
            boolean alone = Arrays.stream(changes).allMatch(same);
            int p = pick(roles.all(Role.P_VALUE), c -> !columns.is(c, Role.ADJUSTED_P), same, alone);
            int adjusted = pick(
                    roles.all(Role.ADJUSTED_P),
                    c -> roles.isNamed(Role.ADJUSTED_P) || adjusts(columns, c, p),
                    same,
                    alone);
            int flag = pick(roles.all(Role.SIGNIFICANT), c -> columns.content(c) == Columns.Content.FLAGS, same, alone);
            boolean tested = p >= 0 || adjusted >= 0 || flag >= 0;
            if ((tested || (alone && !options.enrichment().baits().isEmpty()))
                    && found.stream().noneMatch(other -> same.test(other.change))) {
                found.add(new Statistics(columns, name, change, base(columns, change), p, adjusted, flag));
            }
        }
        return found;
    }

    private static String name(Heading heading) {
        StringBuilder rest = new StringBuilder(heading.text());
        Stream.of(Role.FOLD_CHANGE, Role.ADJUSTED_P, Role.P_VALUE, Role.SIGNIFICANT, Role.LOGARITHM)
                .flatMap(role -> heading.phrasesOf(role).limit(1))
                .forEach(match -> blank(rest, match));
        heading.phrasesOf(Role.TEST).forEach(match -> blank(rest, match));
        return rest.toString().replaceAll("^[\\W_&&\\P{L}]+|[\\W_&&\\P{L}]+$", "");
    }

    private static void blank(StringBuilder text, Heading.Match match) {
        text.replace(match.start(), match.end(), " ".repeat(match.end() - match.start()));
    }

    /** Takes the column that is named for the same contrast. Where there is only one contrast, any will do. */
    private static int pick(int[] candidates, IntPredicate fits, IntPredicate same, boolean alone) {
        int[] fitting = Arrays.stream(candidates).filter(fits).toArray();
        return Arrays.stream(fitting).filter(same).findFirst().orElse(alone && fitting.length > 0 ? fitting[0] : -1);
    }

    /** Adjusting raises a p-value. A search engine's q-value, which is of the identification, is mostly far lower. */
    private static boolean adjusts(Columns columns, int column, int p) {
        return 2
                        * columns.sample().stream()
                                .filter(row -> chance(columns, row, column) < chance(columns, row, p))
                                .count()
                <= columns.sample().size();
    }

    private static double chance(Columns columns, Row row, int column) {
        double value = number(row.cell(column));
        return columns.is(column, Role.LOGARITHM) ? Math.pow(10, -Math.abs(value)) : value;
    }

    /** DEP heads its logarithms {@code A_vs_B_ratio}. */
    private static int base(Columns columns, int column) {
        boolean logarithms = columns.is(column, Role.LOGARITHM)
                || columns.headed(column, ".+vs.+ratio")
                || columns.values(column).anyMatch(cell -> number(cell) < 0);
        return !logarithms ? 0 : columns.headed(column, ".*log10.*") ? 10 : 2;
    }

    private static double number(String cell) {
        boolean infinite = cell.matches("(?i)[-+]?(inf|infinity|∞)");
        return infinite
                ? (cell.startsWith("-") ? -1 : 1) * Double.POSITIVE_INFINITY
                : Decimals.parse(cell.replace('−', '-'));
    }

    private double checked(Table table, Row row, int column, boolean sound, double value) {
        if (!sound && !Fractions.isUnseen(row.cell(column))) {
            throw table.error(
                    row,
                    InputException.quote(row.cell(column)) + " in column " + columns.label(column)
                            + (column == change ? " is not a fold change" : " is not a p-value"));
        }
        return value;
    }

    double log2(Table table, Row row) {
        double value = number(row.cell(change));
        double log2 = base == 2 ? value : (base == 0 ? Math.log(value) : value * Math.log(base)) / Math.log(2);
        return checked(table, row, change, !Double.isNaN(log2), log2);
    }

    /** The table's own verdict stands in for adjusted p-values, unless the user set a limit for them. */
    private boolean goesByFlag(Enrichment wanted) {
        return flag >= 0 && adjusted < 0 && (p < 0 || wanted.maxAdjustedP() == Enrichment.DEFAULT.maxAdjustedP());
    }

    /** A protein that one side never saw has an infinite fold change and no test, and passes. */
    boolean[] significant(Table table, List<Row> rows, Enrichment wanted) {
        int column = adjusted >= 0 ? adjusted : p;
        double[] chances = rows.stream()
                .mapToDouble(row -> {
                    double chance = chance(columns, row, column);
                    return checked(table, row, column, chance >= 0 && chance <= 1, chance);
                })
                .toArray();
        double[] rates = adjusted >= 0 ? chances : FalseDiscovery.adjust(chances);
        boolean[] significant = new boolean[rows.size()];
        for (int r = 0; r < significant.length; r++) {
            boolean untested = column < 0 || (Double.isNaN(rates[r]) && Double.isInfinite(log2(table, rows.get(r))));
            significant[r] = goesByFlag(wanted)
                    ? rows.get(r).cell(flag).matches("(?i)\\+|true|yes")
                    : untested || rates[r] <= wanted.maxAdjustedP();
        }
        return significant;
    }

    String describe(Enrichment wanted) {
        String limit = " at most " + wanted.maxAdjustedP();
        String test = goesByFlag(wanted)
                ? " and a mark in " + columns.label(flag)
                : adjusted >= 0
                        ? " and " + columns.label(adjusted) + limit
                        : p >= 0 ? " and " + columns.label(p) + ", once adjusted by Benjamini-Hochberg," + limit : "";
        return "a prey has " + (base == 2 ? "" : "the log2 ratio from ") + columns.label(change) + " at least "
                + wanted.minLog2Fc() + test;
    }
}
