package org.pcipg.network.pairs;

import static org.pcipg.io.files.Columns.among;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import org.pcipg.io.InputException;
import org.pcipg.io.files.Columns;
import org.pcipg.io.files.Columns.Content;
import org.pcipg.io.files.Decimals;
import org.pcipg.io.files.Header;
import org.pcipg.io.files.Role;
import org.pcipg.io.files.Row;
import org.pcipg.io.files.Setting;
import org.pcipg.network.NetworkOptions;

/**
 * A column of strengths, which run from 0 to {@code scale}. Column -1 is none.
 *
 * @param signed whether they may run as far below 0, as correlations do, and are then no evidence
 */
record ScoreColumn(Columns columns, int column, double scale, boolean signed) {
    static final String NAME_CHANGES =
            "Or name fold changes, as in " + Setting.ROLES + " fold-change=COLUMN,p-value=COLUMN";

    static final String SCORE_FIRST =
            "Score the pull-downs against their controls with SAINTexpress, MiST or the like first, and give its list";

    /** Where most values lie below this, the column is more likely p-values than strengths. */
    private static final double SUSPICIOUS = 0.05;

    /** For strengths that have no column of their own. */
    static ScoreColumn ofCells(Columns columns, NetworkOptions options, boolean signed) {
        return new ScoreColumn(columns, -1, Double.isNaN(options.scale()) ? 1 : options.scale(), signed);
    }

    /** STRING's combined score runs to 1000 in its downloads, and to 1 elsewhere. */
    static ScoreColumn of(Columns columns, int column, NetworkOptions options) {
        if (columns.is(column, Role.LOWER_IS_BETTER)) {
            throw notAStrength(columns, new int[] {column}, "");
        }
        boolean thousands = column >= 0
                && column == columns.headed("combined_score")
                && columns.holds(column, Content.INTEGERS)
                && columns.numbers(column).anyMatch(score -> score > 1);
        boolean signed = options.minScore() > 0 || columns.is(column, Role.CORRELATION);
        double usual = thousands ? 1000 : 1;
        return new ScoreColumn(columns, column, Double.isNaN(options.scale()) ? usual : options.scale(), signed);
    }

    /** Finds the strengths beside two columns of proteins. Where there are only other numbers, it stops. */
    static ScoreColumn find(Columns columns, Ends ends, NetworkOptions options) {
        IntPredicate end = c -> c == ends.first() || c == ends.second();
        int[] rest = columns.where(c -> !end.test(c) && !columns.holds(c, Content.INDEX, Content.EMPTY));
        int[] numbers = among(rest, c -> columns.content(c).isNumeric());
        int[] neutral = among(numbers, c -> !isOther(columns, c));
        String without = " " + (ends.first() + 1) + "," + (ends.second() + 1);
        int[] headed = columns.all(Role.STRENGTH, c -> Columns.contains(neutral, c));
        if (headed.length > 0) {
            int best = columns.heading(headed[0]).rank(Role.STRENGTH);
            int column = only(columns, among(headed, c -> columns.heading(c).rank(Role.STRENGTH) == best), without);
            // A search engine, which is known by its decoys or cross-links, gives scores that have no top.
            boolean open = columns.has(Role.FLAG, Role.CROSS_LINK)
                    && columns.numbers(column).anyMatch(score -> score > 1);
            return of(columns, open && Double.isNaN(options.scale()) ? -1 : column, options);
        }
        if (columns.has(Role.CROSS_LINK) && !columns.has(Role.LOWER_IS_BETTER)) {
            return of(columns, -1, options);
        }
        int[] fractions = among(neutral, c -> columns.holds(c, Content.FRACTIONS));
        int[] scores = among(numbers, c -> isScore(columns, c));
        Row header = columns.header();
        boolean unnamed = header.size() == 0 || Header.isNumber(header.cell(ends.second()));
        boolean alone = rest.length == 1 && neutral.length == 1 && !columns.is(rest[0], Role.IDENTIFIER);
        if (alone || (fractions.length > 0 && (unnamed || scores.length == 1))) {
            int column = alone ? rest[0] : only(columns, fractions, without);
            refusePValues(columns, column, without);
            return of(columns, column, options);
        }
        if (scores.length > 0 || (unnamed && numbers.length > 0)) {
            throw notAStrength(columns, scores.length > 0 ? scores : numbers, without);
        }
        return of(columns, -1, options);
    }

    private static boolean isOther(Columns columns, int column) {
        return columns.is(column, Role.LOWER_IS_BETTER, Role.RAW_COUNT, Role.MEASURE);
    }

    /** Whole numbers under other headings are identifiers, positions and the like. */
    private static boolean isScore(Columns columns, int column) {
        Content content = columns.content(column);
        return content.isNumeric()
                && (content != Content.INTEGERS || isOther(columns, column) || columns.is(column, Role.STRENGTH));
    }

    private static int only(Columns columns, int[] candidates, String pair) {
        List<String> first = columns.values(candidates[0]).toList();
        for (int other : candidates) {
            if (!columns.values(other).toList().equals(first)) {
                throw columns.error("columns " + columns.label(candidates[0]) + " and " + columns.label(other)
                        + " could each be the strength. Choose with " + Setting.COLUMNS + pair + ","
                        + (candidates[0] + 1) + " or" + pair + "," + (other + 1));
            }
        }
        return candidates[0];
    }

    private static InputException notAStrength(Columns columns, int[] numbers, String pair) {
        boolean lower = Arrays.stream(numbers).allMatch(c -> columns.is(c, Role.LOWER_IS_BETTER));
        boolean raw = Arrays.stream(numbers).allMatch(c -> columns.is(c, Role.RAW_COUNT));
        return columns.error((numbers.length == 1 ? "" : "each of the columns ") + columns.label(numbers)
                + " is not a strength, which runs from 0 to 1 with 1 the best"
                + (lower ? "; here lower is better. " : ". ")
                + (raw ? SCORE_FIRST + ". Or keep" : "Keep")
                + " only the rows that pass your threshold, and name the pair alone with " + Setting.COLUMNS
                + pair
                + (lower || raw ? "" : ". To use a column, name it third, with its top as " + Setting.SCALE));
    }

    private static void refusePValues(Columns columns, int column, String pair) {
        double[] values = columns.numbers(column).filter(x -> x > 0).sorted().toArray();
        if (values.length > 0 && values[values.length * 3 / 4] <= SUSPICIOUS) {
            throw columns.error("column " + (column + 1)
                    + " looks like p-values, which are not strengths. Leave it out with " + Setting.COLUMNS + pair
                    + ", or take it as it is with " + Setting.COLUMNS + pair + "," + (column + 1));
        }
    }

    /** Names the other columns of scores. */
    List<String> unused() {
        int[] others = columns.where(c -> c != column && isScore(columns, c));
        return Arrays.stream(others).mapToObj(columns::label).toList();
    }

    boolean isMissing(Row row) {
        return column >= 0 && Row.isMissing(row.cell(column));
    }

    double read(Row row) {
        return column < 0 ? Double.NaN : read(row, row.cell(column));
    }

    double read(Row row, String cell) {
        double strength = Decimals.parse(cell) / scale;
        if (!(strength >= (signed ? -1 : 0) && strength <= 1)) {
            String counts = cell.matches("\\d+") ? ". Raw counts need SAINT or the like first" : "";
            String negative =
                    strength < 0 && strength >= -1 ? ". To drop negative correlations, give " + Setting.MIN_SCORE : "";
            String problem = "the strength is " + InputException.quote(cell) + ", and must be a number from 0 to "
                    + limit() + ". Choose the columns with " + Setting.COLUMNS + ", or give the top of the scale with "
                    + Setting.SCALE;
            throw columns.table().error(row, problem + counts + negative);
        }
        return Math.max(0, strength);
    }

    private String limit() {
        return BigDecimal.valueOf(scale).stripTrailingZeros().toPlainString();
    }

    /** Names the columns in use. */
    String describe(int... proteins) {
        return "columns " + columns.label(Arrays.stream(proteins).distinct().toArray())
                + (column < 0 ? "" : ", strength " + columns.label(column) + (scale == 1 ? "" : " over " + limit()));
    }
}
