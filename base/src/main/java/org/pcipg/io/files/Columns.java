package org.pcipg.io.files;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pcipg.io.InputException;
import org.pcipg.parallel.Lazy;

/**
 * What a table's headings and first rows say of its columns. Every reader gives columns their roles from this evidence.
 * A column has the {@link Role} that the user named, or else those that its heading spells.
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

    private final Table table;
    private final Row header;
    private final long firstLine;

    // Any of the first rows may be tried as the header, and few of them get as far as these.
    private final Lazy<List<Row>> sample;
    private final Lazy<Integer> usualWidth;

    private final List<String> keys;
    private final Map<Role, int[]> named = new EnumMap<>(Role.class);
    private final Map<Integer, Content> contents = new HashMap<>();
    private final Map<Integer, Heading> headings = new HashMap<>();

    /** Columns under a header. R writes it one cell short, with nothing above the rows' names. */
    Columns(Table table, Row header) {
        this(table, header, header.line() + 1);
    }

    /** Columns whose data starts at a line. The header is empty if there is none. */
    Columns(Table table, Row written, long firstLine) {
        this.table = table;
        List<Row> head = table.head();
        this.firstLine = firstLine;
        Predicate<Row> data = row ->
                row.line() >= firstLine && !row.isComment() && !row.cells().equals(written.cells());
        sample = new Lazy<>(() -> head.stream().filter(data).toList());
        usualWidth = new Lazy<>(() -> usualWidth(sample()));
        boolean oneShort = written.size() > 0
                && !written.cell(0).isEmpty()
                && head.stream().anyMatch(row -> row.size() == written.size() + 1)
                && sample().stream().mapToInt(Row::size).max().orElse(0) == written.size() + 1
                && (usualWidth.get() == written.size() + 1 || startsWithRowNumbers(written))
                && distinct(0) == sample().size();
        List<String> cells = new ArrayList<>(written.cells());
        if (oneShort) {
            cells.add(0, "");
        }
        header = new Row(written.line(), cells);
        keys = header.cells().stream().map(Columns::key).toList();
    }

    /** Where the last column is mostly empty, few rows are wider than the header. Numbers under a word are then the sign. */
    private boolean startsWithRowNumbers(Row written) {
        return !Heading.of(written.cell(0)).is(Role.IDENTIFIER, Role.ROW_NUMBER, Role.CLUSTER)
                && values(0).allMatch(cell -> cell.matches("\\d+"))
                && numbers(1).anyMatch(Double::isNaN);
    }

    /** Returns the same columns with the roles that the user named. */
    public Columns with(Map<String, String> roles) {
        Columns same = roles.isEmpty() ? this : new Columns(table, header, firstLine);
        roles.forEach((word, text) -> same.named.put(Role.of(word), meant(Role.of(word), text)));
        return same;
    }

    /** Takes a heading, a number or a range {@code FIRST..LAST}. An amount may be a part of several headings. */
    private int[] meant(Role role, String text) {
        String[] ends = find(text) >= 0 ? new String[] {text} : text.split("\\.\\.", 2);
        int first = find(ends[0]);
        int last = first < 0 ? -2 : find(ends[ends.length - 1]);
        boolean words = role == Role.AMOUNT && !text.matches("[\\d.]+");
        int[] measure = where(c -> words && key(header.cell(c)).contains(key(text)));
        return both(IntStream.rangeClosed(first, last).toArray(), measure);
    }

    public boolean isNamed(Role role) {
        return named.containsKey(role);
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

    public Table table() {
        return table;
    }

    public boolean hasHeader() {
        return header.size() > 0;
    }

    /** The header, with a cell above each column. It is empty if there is none. */
    public Row header() {
        return header;
    }

    /** Blames the header, or else the first row. */
    public InputException error(String problem) {
        return table.error(hasHeader() || sample().isEmpty() ? header : sample().get(0), problem);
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

    /** Returns the columns with a role, the likeliest first. One that the user named has no other role. */
    public int[] all(Role role) {
        return all(role, c -> true);
    }

    /** The same, of those that pass a test. */
    public int[] all(Role role, IntPredicate test) {
        IntStream headed = IntStream.range(0, header.size())
                .filter(c -> is(c, role) && named.values().stream().noneMatch(own -> contains(own, c)))
                .boxed()
                .sorted(Comparator.comparingInt(c -> heading(c).rank(role)))
                .mapToInt(c -> c);
        return among(named.getOrDefault(role, headed.toArray()), test);
    }

    public static int[] among(int[] columns, IntPredicate test) {
        return Arrays.stream(columns).filter(test).toArray();
    }

    public static boolean contains(int[] columns, int column) {
        return Arrays.stream(columns).anyMatch(c -> c == column);
    }

    /** Returns some columns and then those of the others that are new. */
    public static int[] both(int[] some, int[] others) {
        return IntStream.concat(Arrays.stream(some), Arrays.stream(others))
                .distinct()
                .toArray();
    }

    /** Returns the first of some columns, or -1. */
    public static int firstOf(int... columns) {
        return Arrays.stream(columns).filter(c -> c >= 0).findFirst().orElse(-1);
    }

    /** Returns the likeliest column of the earliest role that any has, or -1. */
    public int first(Role... roles) {
        return firstOf(Stream.of(roles).mapToInt(role -> firstOf(all(role))).toArray());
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
                : firstOf(where(c -> header.cell(c).replaceFirst("^#", "").equalsIgnoreCase(heading)));
    }

    /** Returns the column with the letters and digits of a heading that a format fixes, or -1. */
    public int headed(String heading) {
        return keys.indexOf(key(heading));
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

    /** The same as numbers, with NaN for any that is none. */
    public DoubleStream numbers(int column) {
        return values(column).mapToDouble(Decimals::parse);
    }

    /** How many different values a column has in the first rows. */
    public long distinct(int column) {
        return values(column).distinct().count();
    }

    /** How many of those pass a test. */
    public long count(int column, Predicate<String> test) {
        return values(column).distinct().filter(test).count();
    }

    public boolean repeats(int column) {
        return distinct(column) < values(column).count();
    }

    /** Whether over half of a column's values pass a test. */
    public boolean mostly(int column, Predicate<String> test) {
        return 2 * values(column).filter(test).count() > values(column).count();
    }

    /** Whether most of a column's cells are of one of these kinds. */
    public boolean holds(int column, Content... kinds) {
        return Arrays.asList(kinds).contains(content(column));
    }

    public Content content(int column) {
        return contents.computeIfAbsent(column, this::classify);
    }

    /** Returns a cell as a name. pandas and spreadsheets write a numbered thing as {@code 5001.0} or {@code 5,001}. */
    public String name(String cell, int column) {
        boolean plain = cell.isEmpty() || cell.charAt(0) > '9' || cell.chars().allMatch(Character::isDigit);
        if (plain || content(column) != Content.INTEGERS) {
            return cell;
        }
        double number = Decimals.parse(ungrouped(cell, column));
        return number == Math.rint(number) ? Long.toString((long) number) : cell;
    }

    private String ungrouped(String cell, int column) {
        return GROUPED.matcher(cell).matches() && is(column, Role.IDENTIFIER) ? cell.replaceAll("\\D", "") : cell;
    }

    private Content classify(int column) {
        List<String> cells = values(column).map(cell -> ungrouped(cell, column)).toList();
        if (cells.isEmpty()) {
            return Content.EMPTY;
        }
        DoubleStream parsed = cells.stream().mapToDouble(Decimals::parse);
        double[] numbers = parsed.filter(number -> !Double.isNaN(number)).toArray();
        if (Arrays.stream(numbers).allMatch(x -> x == Math.rint(x))) {
            // Identifiers such as Entrez's may be mixed with symbols.
            if (10 * numbers.length >= 9 * cells.size()) {
                return column == 0 && isIndex(numbers) ? Content.INDEX : Content.INTEGERS;
            }
        } else if (2 * numbers.length >= cells.size()) {
            return Arrays.stream(numbers).allMatch(x -> x >= 0 && x <= 1) ? Content.FRACTIONS : Content.NUMBERS;
        }
        if (mostly(column, FLAG.asMatchPredicate())) {
            return Content.FLAGS;
        }
        if (mostly(column, cell -> cell.length() >= 10 && TERM.matcher(cell).find())) {
            return Content.TERMS;
        }
        if (mostly(column, cell -> cell.contains(" ") && WORD.matcher(cell).find())) {
            return Content.PROSE;
        }
        Predicate<String> several =
                SEVERAL.asPredicate().and(UNIPROT_HEADER.asMatchPredicate().negate());
        return mostly(column, several) ? Content.LISTS : Content.NAMES;
    }

    private boolean isIndex(double[] numbers) {
        boolean counting = IntStream.range(0, numbers.length).allMatch(i -> numbers[i] == numbers[0] + i);
        boolean fromStart = numbers.length > 2 && numbers[0] <= 1 && counting;
        return keys.indexOf("") == 0
                || is(0, Role.ROW_NUMBER)
                || (fromStart && numbers(1).anyMatch(Double::isNaN));
    }

    /** Whether a name in one column comes again in the other, as the two ends of a network's pairs do. */
    public boolean share(int one, int other) {
        List<Row> differing = new ArrayList<>(sample());
        differing.removeIf(row -> row.cell(one).equals(row.cell(other)) || Row.isMissing(row.cell(one)));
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
