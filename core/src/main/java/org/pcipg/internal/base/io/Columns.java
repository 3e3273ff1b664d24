package org.pcipg.internal.base.io;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pcipg.internal.base.parallel.Lazy;
import org.pcipg.io.InputException;

/**
 * What a table's headings and first rows say of its columns. Every reader gives columns their roles from this evidence.
 * A heading is matched by its {@link Role}, or where a format fixes it, by a pattern on its lower-case letters and digits.
 */
public final class Columns {
    /** What most of a column's cells are. */
    public enum Content {
        EMPTY,
        /** The row numbers that R and pandas put first. */
        INDEX,
        /** True or false. */
        FLAGS,
        INTEGERS,
        /** Numbers from 0 to 1, not all whole. */
        FRACTIONS,
        /** Any other numbers. */
        NUMBERS,
        /** Identifiers of the Gene Ontology. */
        TERMS,
        NAMES,
        /** Several names in a cell. */
        LISTS,
        PROSE;

        public boolean isNumeric() {
            return this == INTEGERS || this == FRACTIONS || this == NUMBERS;
        }

        public boolean isText() {
            return this == NAMES || this == LISTS || this == PROSE;
        }
    }

    /** A term of the Gene Ontology. The group is its number. */
    public static final Pattern TERM = Pattern.compile("(?i)GO[:_](\\d{7})");

    private static final Pattern GROUPED = Pattern.compile("[1-9]\\d{0,2}([,. ]\\d{3})+");
    private static final Pattern FLAG = Pattern.compile("(?i)true|false|yes|no|\\+");
    private static final Pattern SEVERAL = Pattern.compile("[^;,|\\s][;,|\\s]+[^;,|\\s]");
    private static final Pattern WORD = Pattern.compile("(^|\\s)\\p{L}\\p{Ll}{2,} | \\p{Ll}{3,}($|[\\s,.])");
    private static final Pattern UNIPROT_HEADER = Pattern.compile("(?i)>?(sp|tr)\\|[^;,\\s]*( .* OS=.*)?");

    /** The readers' patterns for headings, compiled. */
    private static final Map<String, Pattern> HEADINGS = new ConcurrentHashMap<>();

    private final Row header;
    private final long firstLine;

    // Any of the first rows may be tried as the header, and few of them get as far as these.
    private final Lazy<List<Row>> sample;
    private final Lazy<Integer> usualWidth;

    private final List<String> keys;
    private final Map<Integer, Content> contents = new HashMap<>();
    private final Map<Integer, Heading> headings = new HashMap<>();

    /** Columns under a header. R writes it one cell short, with nothing above the rows' names. */
    Columns(List<Row> head, Row header) {
        this(head, header, header.line() + 1);
    }

    /** Columns whose data starts at a line. The header is empty if there is none. */
    Columns(List<Row> head, Row written, long firstLine) {
        this.firstLine = firstLine;
        sample = new Lazy<>(() -> head.stream()
                .filter(row -> row.line() >= firstLine
                        && !row.isComment()
                        && !row.cells().equals(written.cells()))
                .toList());
        usualWidth = new Lazy<>(() -> usualWidth(sample()));
        boolean oneShort = written.size() > 0
                && !written.cell(0).isEmpty()
                && hasWidth(head, written.size() + 1)
                && sample().stream().mapToInt(Row::size).max().orElse(0) == written.size() + 1
                && (usualWidth.get() == written.size() + 1 || startsWithRowNumbers(written))
                && values(0).distinct().count() == sample().size();
        header = oneShort
                ? new Row(
                        written.line(),
                        Stream.concat(Stream.of(""), written.cells().stream()).toList())
                : written;
        keys = header.cells().stream().map(Columns::key).toList();
    }

    /** Where the last column is mostly empty, few rows are wider than the header. Numbers under a word are then the sign. */
    private boolean startsWithRowNumbers(Row written) {
        return !key(written.cell(0)).matches(".*(id|no|nr|number|index|rank|cluster|complex)")
                && values(0).allMatch(cell -> cell.matches("\\d+"))
                && values(1).anyMatch(cell -> Double.isNaN(Decimals.parse(cell)));
    }

    private static boolean hasWidth(List<Row> rows, int width) {
        for (Row row : rows) {
            if (row.size() == width) {
                return true;
            }
        }
        return false;
    }

    static int usualWidth(List<Row> rows) {
        Map<Integer, Long> counts = rows.stream()
                .filter(row -> !row.isComment() && row.size() > 1)
                .collect(groupingBy(Row::size, counting()));
        return counts.keySet().stream()
                .max(Comparator.<Integer, Long>comparing(counts::get).thenComparing(width -> width == 3))
                .orElse(2);
    }

    public static String key(String heading) {
        StringBuilder key = new StringBuilder();
        for (char letter : heading.toLowerCase(Locale.ROOT).toCharArray()) {
            if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9')) {
                key.append(letter);
            }
        }
        return key.toString();
    }

    public boolean hasHeader() {
        return header.size() > 0;
    }

    /** The header, with a cell above each column. It is empty if there is none. */
    public Row header() {
        return header;
    }

    /** The row to blame for what is wrong with the columns. */
    public Row top() {
        return hasHeader() || sample().isEmpty() ? header : sample().get(0);
    }

    public long firstLine() {
        return firstLine;
    }

    /** Whether a row is data, and no title, comment or header. Joined files repeat their header. */
    public boolean isData(Row row) {
        return row.line() >= firstLine && !row.isComment() && !row.cells().equals(header.cells());
    }

    /** The first rows of data. */
    public List<Row> sample() {
        return sample.get();
    }

    public int width() {
        return Math.max(header.size(), usualWidth.get());
    }

    public Heading heading(int column) {
        return headings.computeIfAbsent(column, c -> Heading.of(header.cell(c)));
    }

    /** Whether a column has any of the roles. */
    public boolean is(int column, Role... roles) {
        return heading(column).is(roles);
    }

    /** Returns the columns with a role, the likeliest first. */
    public int[] all(Role role) {
        return IntStream.range(0, header.size())
                .filter(c -> is(c, role))
                .boxed()
                .sorted(Comparator.comparingInt(c -> heading(c).rank(role)))
                .mapToInt(c -> c)
                .toArray();
    }

    /** Returns the likeliest column of the earliest role that any has, or -1. */
    public int first(Role... roles) {
        return Stream.of(roles)
                .flatMapToInt(role -> Arrays.stream(all(role)))
                .findFirst()
                .orElse(-1);
    }

    /** Whether any of the roles has a column. */
    public boolean has(Role... roles) {
        return first(roles) >= 0;
    }

    /** Returns the column that a user means by a heading or a number from 1, or -1. */
    public int find(String name) {
        String heading = name.strip().replaceFirst("^#", "");
        return name.matches("[1-9]\\d{0,3}")
                ? Integer.parseInt(name) - 1
                : IntStream.range(0, header.size())
                        .filter(c -> header.cell(c).replaceFirst("^#", "").equalsIgnoreCase(heading))
                        .findFirst()
                        .orElse(-1);
    }

    /** Returns the columns whose headings match, in order. */
    public int[] all(String pattern) {
        return IntStream.range(0, keys.size()).filter(c -> headed(c, pattern)).toArray();
    }

    /** Returns the first column that matches the earliest pattern that any does, or -1. */
    public int first(String... patterns) {
        return Stream.of(patterns)
                .flatMapToInt(pattern -> Arrays.stream(all(pattern)))
                .findFirst()
                .orElse(-1);
    }

    /** Whether every pattern has a column. */
    public boolean has(String... patterns) {
        return Stream.of(patterns).allMatch(pattern -> first(pattern) >= 0);
    }

    public boolean headed(int column, String pattern) {
        return column >= 0
                && column < keys.size()
                && HEADINGS.computeIfAbsent(pattern, Pattern::compile)
                        .matcher(keys.get(column))
                        .matches();
    }

    /** Returns the columns that pass a test, in order. */
    public int[] where(IntPredicate test) {
        return IntStream.range(0, width()).filter(test).toArray();
    }

    /** Names columns for a message, by their headings or else their numbers. */
    public String label(int... columns) {
        return Arrays.stream(columns)
                .mapToObj(c -> header.cell(c).isEmpty() ? String.valueOf(c + 1) : InputException.quote(header.cell(c)))
                .collect(joining(", "));
    }

    /** A column's cells in the first rows, without the missing ones. */
    public Stream<String> values(int column) {
        return sample().stream().map(row -> row.cell(column)).filter(cell -> !Row.isMissing(cell));
    }

    public Content content(int column) {
        return contents.computeIfAbsent(column, this::classify);
    }

    /** Returns a cell as a name. pandas and spreadsheets write a numbered thing as {@code 5001.0} or {@code 5,001}. */
    public String name(String cell, int column) {
        if (cell.isEmpty()
                || cell.charAt(0) > '9'
                || cell.chars().allMatch(Character::isDigit)
                || content(column) != Content.INTEGERS) {
            return cell;
        }
        double number = Decimals.parse(ungrouped(cell, column));
        return number == Math.rint(number) ? Long.toString((long) number) : cell;
    }

    private String ungrouped(String cell, int column) {
        return headed(column, ".*(id|entrez)") && GROUPED.matcher(cell).matches() ? cell.replaceAll("\\D", "") : cell;
    }

    private Content classify(int column) {
        List<String> cells = values(column).map(cell -> ungrouped(cell, column)).toList();
        if (cells.isEmpty()) {
            return Content.EMPTY;
        }
        double[] numbers = cells.stream()
                .mapToDouble(Decimals::parse)
                .filter(number -> !Double.isNaN(number))
                .toArray();
        if (Arrays.stream(numbers).allMatch(x -> x == Math.rint(x))) {
            // Identifiers such as Entrez's may be mixed with symbols.
            if (10 * numbers.length >= 9 * cells.size()) {
                return column == 0 && isIndex(numbers) ? Content.INDEX : Content.INTEGERS;
            }
        } else if (2 * numbers.length >= cells.size()) {
            return Arrays.stream(numbers).allMatch(x -> x >= 0 && x <= 1) ? Content.FRACTIONS : Content.NUMBERS;
        }
        if (cells.stream().allMatch(FLAG.asMatchPredicate())) {
            return Content.FLAGS;
        }
        if (most(cells, cell -> cell.length() >= 10 && TERM.matcher(cell).find())) {
            return Content.TERMS;
        }
        if (most(cells, cell -> cell.contains(" ") && WORD.matcher(cell).find())) {
            return Content.PROSE;
        }
        return most(
                        cells,
                        SEVERAL.asPredicate()
                                .and(UNIPROT_HEADER.asMatchPredicate().negate()))
                ? Content.LISTS
                : Content.NAMES;
    }

    private static boolean most(List<String> cells, Predicate<String> test) {
        return 2 * cells.stream().filter(test).count() > cells.size();
    }

    private boolean isIndex(double[] numbers) {
        return headed(0, "|unnamed0|index|x|1|row|rownames?|no|nr")
                || (numbers.length > 2
                        && numbers[0] <= 1
                        && IntStream.range(0, numbers.length).allMatch(i -> numbers[i] == numbers[0] + i)
                        && values(1).anyMatch(cell -> Double.isNaN(Decimals.parse(cell))));
    }

    /** Whether a name in one column comes again in the other, as the two ends of a network's pairs do. */
    public boolean share(int one, int other) {
        List<Row> differing = sample().stream()
                .filter(row -> !row.cell(one).equals(row.cell(other)) && !Row.isMissing(row.cell(one)))
                .toList();
        Set<String> names = differing.stream().map(row -> row.cell(one)).collect(Collectors.toSet());
        return differing.stream().anyMatch(row -> names.contains(row.cell(other)));
    }

    /** Whether two columns say one thing in different words, as an accession and a gene name do. */
    public boolean agree(int one, int other) {
        return one == other || (determines(one, other) && determines(other, one));
    }

    /** A few accessions share a gene, so one row in ten may differ. */
    private boolean determines(int one, int other) {
        Map<String, String> first = new HashMap<>();
        long differing = sample().stream()
                .filter(row -> !Row.isMissing(row.cell(one)) && !Row.isMissing(row.cell(other)))
                .filter(row -> !first.computeIfAbsent(row.cell(one), name -> row.cell(other))
                        .equals(row.cell(other)))
                .count();
        return 10 * differing <= sample().size();
    }
}
