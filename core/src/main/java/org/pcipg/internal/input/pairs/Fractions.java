package org.pcipg.internal.input.pairs;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pcipg.internal.base.io.Columns;
import org.pcipg.internal.base.io.Decimals;
import org.pcipg.internal.base.io.Row;
import org.pcipg.internal.base.io.Table;

/** Tells a matrix's fractions from its other columns. */
public final class Fractions {
    /** Fewer say nothing of likeness. */
    public static final int FEWEST = 6;

    /** Columns that mark a row as no protein of the sample. */
    public static final String FLAGS = "reverse|decoy|(potential)?contaminant|onlyidentifiedbysite";

    /** Search engines write several measures of each fraction. These are the ones to take, the best first. */
    private static final List<Pattern> MEASURES = Stream.of(
                    "Reporter.intensity.corrected.\\d.*",
                    "Ratio.H.L.(?!normalized|variability|count|iso.count|type|shift).+",
                    "Intensity.(?![LMH]($|[ .])).+",
                    "iBAQ.(?!peptides$).+",
                    "LFQ.intensity.+",
                    ".+(?<!MaxLFQ|Unique|Total).Intensity",
                    ".+PG.Quantity",
                    "Abundance:.+")
            .map(pattern -> Pattern.compile(pattern, Pattern.CASE_INSENSITIVE))
            .toList();

    /** Headings of numbers that describe a protein. A word that heads many columns is just part of the fractions' names. */
    private static final List<String> OTHER_NUMBERS = List.of(
            ".*total.*",
            "sum.*|.*sum",
            "(mean|average|median|max|min).*",
            ".*mass.*",
            "mw.*|.*(weight|kda).*",
            ".*length.*",
            ".*peptide.*",
            ".*sequence.*",
            ".*coverage.*",
            ".*score.*",
            ".*([pq]val|probability|fdr).*",
            ".*counts?|.*psms?",
            "(n|no|num|number)(of)?(proteins|fractions|aas?)|aas|(calc)?pi",
            ".*ids?|entrez.*|tax.*|index",
            "rep(licate)?|condition",
            "intensity|ibaq|abundance",
            "(peak|apex).*",
            FLAGS);

    private static final Set<String> UNSEEN =
            Set.of("filtered", "na", "nan", "n/a", "nd", "n.d.", "-inf", "null", "none");

    private Fractions() {}

    /** Whether a cell says that the protein was not seen. */
    public static boolean isUnseen(String cell) {
        return Row.isMissing(cell) || UNSEEN.contains(cell.toLowerCase(Locale.ROOT));
    }

    /** A few stray words do not hide a fraction, so that they are reported. */
    private static boolean holdsAmounts(Columns columns, int column) {
        return columns.content(column) != Columns.Content.INDEX
                && 2
                                * columns.values(column)
                                        .filter(cell -> Double.isNaN(Decimals.parse(cell)) && !isUnseen(cell))
                                        .count()
                        <= columns.values(column).count();
    }

    /** Whether a table has a name and then many numbers in each row, and no second column of partners. */
    public static boolean isMatrix(Table table) {
        if (table.head().stream().allMatch(row -> row.size() < FEWEST)) {
            return false;
        }
        Columns columns = header(table);
        int[] names = columns.where(column -> columns.content(column).isText());
        boolean oneProtein =
                names.length == 1 || columns.has("majorityproteinids") || columns.has("proteingroup", "proteinids");
        return oneProtein && of(columns, -1).length >= FEWEST;
    }

    /** Fractions are often just numbered, so the header may be numbers too. But then they rise. */
    public static Columns header(Table table) {
        return table.headings()
                .filter(columns -> {
                    int[] numeric =
                            columns.where(column -> columns.content(column).isNumeric());
                    List<String> cells = Arrays.stream(numeric)
                            .mapToObj(columns.header()::cell)
                            .filter(cell -> !Row.isMissing(cell))
                            .toList();
                    double[] numbers = cells.stream()
                            .mapToDouble(Decimals::parse)
                            .filter(Double::isFinite)
                            .toArray();
                    return numeric.length > 0
                            && cells.size() >= Math.max(2, numeric.length - 1)
                            && (2 * numbers.length < cells.size()
                                    || (numbers.length >= FEWEST
                                            && IntStream.range(1, numbers.length)
                                                    .allMatch(i -> numbers[i] > numbers[i - 1])));
                })
                .limit(1)
                .filter(columns -> table.head().stream()
                        .takeWhile(row -> row.line() < columns.header().line())
                        .noneMatch(row -> row.cells().stream()
                                        .filter(cell -> !Double.isNaN(Decimals.parse(cell)))
                                        .count()
                                >= FEWEST))
                .findFirst()
                .orElseGet(() -> table.columns(any -> false));
    }

    /** Returns the columns that are fractions. One may be empty in all of the first rows. */
    public static int[] of(Columns columns, int names) {
        int[] numeric = columns.where(c -> c != names && holdsAmounts(columns, c));
        for (Pattern measure : MEASURES) {
            int[] some = Arrays.stream(numeric)
                    .filter(c -> measure.matcher(columns.header().cell(c)).matches())
                    .toArray();
            if (some.length >= FEWEST) {
                return some;
            }
        }
        Set<Integer> others = OTHER_NUMBERS.stream()
                .map(columns::all)
                .filter(found -> found.length < FEWEST)
                .flatMap(found -> Arrays.stream(found).boxed())
                .collect(Collectors.toSet());
        return Arrays.stream(numeric)
                .filter(c -> !others.contains(c))
                .filter(c -> columns.content(c).isNumeric() || !columns.hasHeader() || columns.headed(c, ".*\\d.*"))
                .toArray();
    }
}
