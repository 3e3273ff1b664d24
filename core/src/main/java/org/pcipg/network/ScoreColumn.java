package org.pcipg.network;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.pcipg.io.Decimals;
import org.pcipg.io.Headings;
import org.pcipg.io.InputException;
import org.pcipg.io.Row;
import org.pcipg.io.Table;

/** A column of strengths, which run from 0 to {@code scale}. Column -1 is none. */
record ScoreColumn(Table table, int column, double scale) {
    /** Headings of strengths. */
    static final String HEADINGS =
            "(combined|confidence|interaction|edge|stringdb|mist|mi)?(score|weight|strength|confidence|probability|prob)";

    /** Headings of numbers that may lie between 0 and 1 and are no strengths. */
    static final String OTHER_NUMBERS =
            "(adj|adjusted)?[pqe](val|value|adj)s?|p|fc|.*(fdr|count|log|fold|ratio|distance|intensity|pvalue|zscore).*";

    /** STRING's combined score runs to 1000 in its downloads, and to 1 elsewhere. */
    static ScoreColumn of(Table table, int column, String heading, NetworkOptions options) {
        boolean thousands = Headings.key(heading).equals("combinedscore")
                && table.head().stream().anyMatch(row -> Decimals.parse(row.cell(column)) > 1);
        return new ScoreColumn(table, column, Double.isNaN(options.scale()) ? (thousands ? 1000 : 1) : options.scale());
    }

    double read(Row row) {
        if (column < 0) {
            return Double.NaN;
        }
        double strength = Decimals.parse(row.cell(column)) / scale;
        if (!(strength >= 0 && strength <= 1)) {
            String found = row.cell(column).isEmpty() ? "missing" : InputException.quote(row.cell(column));
            throw table.error(
                    row,
                    "the strength is " + found + ", and must be a number from 0 to " + limit()
                            + ". Choose the columns with --columns, or give the top of the scale with --score-scale");
        }
        return strength;
    }

    private String limit() {
        return BigDecimal.valueOf(scale).stripTrailingZeros().toPlainString();
    }

    /** Names the columns in use, by their headings or else their numbers. */
    String describe(@Nullable Row header, int... proteins) {
        IntFunction<String> name = c -> header == null ? String.valueOf(c + 1) : InputException.quote(header.cell(c));
        return "columns " + Arrays.stream(proteins).mapToObj(name).collect(joining(", "))
                + (column < 0 ? "" : ", strength " + name.apply(column) + (scale == 1 ? "" : " over " + limit()));
    }
}
