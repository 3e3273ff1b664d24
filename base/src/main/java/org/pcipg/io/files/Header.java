package org.pcipg.io.files;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds a table's header, or else where its data starts, below any title. */
public final class Header {
    /** What R, pandas and spreadsheets call a column that nobody named. The group is its number. */
    private static final Pattern NUMBERED = Pattern.compile("(?:v|x|col|column|var|field)?(\\d{1,6})");

    private Header() {}

    /** Whether a heading only numbers its column. */
    public static boolean isNumber(String heading) {
        return NUMBERED.matcher(Columns.key(heading)).matches();
    }

    static Columns find(Table table, Predicate<Columns> familiar) {
        List<Row> head = table.head();
        for (Row row : head.subList(0, Math.min(head.size(), Table.TITLE_ROWS))) {
            Columns columns = new Columns(table, row);
            if (row.size() > 1 && isHeader(row, columns, familiar)) {
                return columns;
            }

            if (row.size() > 1 && !row.isComment() && spans(row, columns) && isPlain(row)) {
                break;
            }
        }
        int width = Columns.usualWidth(head);
        Stream<Row> data = head.stream().filter(row -> !row.isComment() && !isTitle(row, width, table.separator()));
        long firstLine = data.mapToLong(Row::line).findFirst().orElse(1);
        return new Columns(table, new Row(0, List.of()), firstLine);
    }

    private static boolean isPlain(Row row) {
        return row.cells().stream().noneMatch(cell -> cell.contains(" ") || cell.endsWith(":"));
    }

    /** A title in a table split by spaces has as many cells as it has words. */
    private static boolean spans(Row row, Columns below) {
        return row.size() >= below.width() && row.size() <= Columns.usualWidth(below.sample());
    }

    private static boolean isTitle(Row row, int width, char separator) {
        boolean prose = row.size() == 1 || (row.size() != width && row.cell(0).contains(" "));
        return row.cell(0).endsWith(":") || (separator == ' ' ? row.size() > Math.max(3, width) : prose);
    }

    /** A header spans the rows below, and its names do not come again in them. It is known, or unlike those rows. */
    private static boolean isHeader(Row row, Columns columns, Predicate<Columns> familiar) {
        List<Row> below = columns.sample();
        if (!below.isEmpty() && below.get(0).size() > columns.header().size()) {
            return false;
        }
        if (isNumbered(columns)) {
            return true;
        }
        Stream<String> filled = row.cells().stream().filter(cell -> !Row.isMissing(cell));
        List<String> names = filled.limit(2).toList();
        if (row.cells().stream().anyMatch(cell -> !Double.isNaN(Decimals.parse(cell)))
                || below.stream().anyMatch(other -> names.stream().anyMatch(other.cells()::contains))) {
            return false;
        }
        return familiar.test(columns)
                || (!row.isComment()
                        && !below.isEmpty()
                        && (topsValues(columns) || (row.size() <= Columns.usualWidth(below) && isWorded(row, below))));
    }

    private static boolean isNumbered(Columns columns) {
        Row header = columns.header();
        int from = header.cell(0).isEmpty() ? 1 : 0;
        int[] numbers = header.cells().stream()
                .skip(from)
                .map(cell -> NUMBERED.matcher(Columns.key(cell)))
                .mapToInt(number -> number.matches() ? Integer.parseInt(number.group(1)) : -9)
                .toArray();
        IntPredicate text = c -> columns.content(c).isText();
        Predicate<Row> echoes = row -> IntStream.range(from, row.size())
                .filter(text)
                .anyMatch(c -> header.cells().indexOf(row.cell(c)) >= from);
        return numbers[0] <= 1
                && IntStream.range(0, numbers.length).allMatch(i -> numbers[i] >= 0 && numbers[i] == numbers[0] + i)
                && (from == 1 || columns.where(text).length > 0)
                && columns.sample().stream().noneMatch(echoes);
    }

    private static boolean topsValues(Columns columns) {
        return IntStream.range(0, columns.header().size())
                .anyMatch(c -> columns.content(c) == Columns.Content.INDEX
                        || (columns.content(c) == Columns.Content.LISTS
                                && columns.header().cell(c).matches("\\p{L}\\p{Ll}[\\p{Ll}_ ]+"))
                        || ((columns.content(c).isNumeric() || columns.content(c) == Columns.Content.TERMS)
                                && !Row.isMissing(columns.header().cell(c))
                                && !columns.header().cell(c).matches("(?i)-?inf.*|.*\\d\\d.*")));
    }

    /** In the first two columns: words in lower case, above names that are nearly all in upper case; or single letters above longer names. */
    private static boolean isWorded(Row row, List<Row> below) {
        Predicate<String> lower = cell -> cell.chars().anyMatch(Character::isLowerCase);
        Stream<String> ends =
                below.stream().flatMap(other -> other.cells().stream().limit(2));
        List<String> names = ends.filter(cell -> !Row.isMissing(cell)).toList();
        boolean letters = row.cells().stream().limit(2).allMatch(cell -> cell.matches("\\p{L}"))
                && names.stream().allMatch(name -> name.length() > 2);
        boolean words = row.cells().stream().allMatch(lower.and(cell -> !cell.matches(".*\\d.*\\d.*")))
                && 20 * names.stream().filter(lower).count() < names.size();
        return below.size() > 2 && (letters || words);
    }
}
