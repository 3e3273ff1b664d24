package org.pcipg.io;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A workbook's sheet or delimited text, row by row. The separator is a tab, semicolon, comma or run of spaces, whichever the rows share. */
public final class Table {
    /** The longest cell, in characters. */
    public static final int MAX_CELL = 1 << 20;

    /** The most rows that may stand above a header. */
    public static final int TITLE_ROWS = 50;

    private static final int SNIFFED_BYTES = 1 << 16;
    private static final int HEAD_ROWS = 200;
    private static final char[] SEPARATORS = {'\t', ';', ',', ' '};

    /** This and the quotation mark that goes with it are noncharacters, which no text holds. */
    private static final char NO_SEPARATOR = '\uffff';

    /** What a comma leaves of a space-separated row with a decimal comma, such as {@code A B 0,5}. */
    private static final Pattern BEFORE_DECIMAL_COMMA = Pattern.compile("\\S+ +\\S+ +-?\\d+");

    private final InputFile file;
    private final char separator;
    private final Iterator<Row> rows;
    private final List<Row> head = new ArrayList<>();
    private int headUsed;
    private long line;

    public Table(InputFile file) throws IOException {
        this(file, separator(file.peek(SNIFFED_BYTES)), file.sheet());
    }

    /** Reads whole lines, each as a row of one cell. */
    public static Table ofLines(InputFile file) {
        return new Table(file, NO_SEPARATOR, Optional.empty());
    }

    private Table(InputFile file, char separator, Optional<Iterator<Row>> sheet) {
        this.file = file;
        this.separator = separator;
        rows = sheet.orElseGet(() -> parser(separator).allowUnclosedQuote(false).ofCsvRecord(file.stream()).stream()
                .map(record -> row(record, separator))
                .iterator());
        for (Row row = parse(); row != null; row = head.size() < HEAD_ROWS ? parse() : null) {
            head.add(row);
        }
    }

    /** The first rows, for working out what the table is. {@link #next} starts with them. */
    public List<Row> head() {
        return Collections.unmodifiableList(head);
    }

    /** The rows that may be the header. */
    public Stream<Headings> headings() {
        return head.stream().limit(TITLE_ROWS).filter(row -> row.size() > 1).map(Headings::new);
    }

    public char separator() {
        return separator;
    }

    /** Returns the next row, or null after the last. */
    public @Nullable Row next() {
        return headUsed < head.size() ? head.get(headUsed++) : parse();
    }

    /** Returns the rows that {@link #next} has not yet given. */
    @SuppressWarnings("NullAway") // the stream ends at the null
    public Stream<Row> rows() {
        return Stream.generate(this::next).takeWhile(Objects::nonNull);
    }

    /** Returns a cell that names something, and refuses one that is empty or is not text. */
    public String name(Row row, int column) {
        String name = row.cell(column);
        if (name.isEmpty()) {
            throw error(row, "column " + (column + 1) + " is empty, and should have a name");
        }
        for (int i = 0; i < name.length(); i++) {
            if (name.charAt(i) < ' ' || name.charAt(i) == '\ufffd') {
                throw error(
                        row,
                        InputException.quote(name)
                                + " is not a name in UTF-8 text; save the file as CSV in UTF-8, or as xlsx");
            }
        }
        return name;
    }

    public InputException error(Row row, String problem) {
        return file.error(row.line(), problem);
    }

    private @Nullable Row parse() {
        try {
            while (rows.hasNext()) {
                Row row = rows.next();
                line = row.line();
                if (row.size() > 0) {
                    return row;
                }
            }
            return null;
        } catch (CsvParseException e) {
            if (e.getCause() instanceof UncheckedIOException cause) {
                throw cause;
            }
            if (e.getCause() instanceof IOException cause) {
                throw new UncheckedIOException(cause);
            }
            throw file.error(
                    line + 1,
                    "a quotation mark is never closed or is out of place, or the line is too long for a table");
        }
    }

    private static CsvReader.CsvReaderBuilder parser(char separator) {
        return CsvReader.builder()
                .fieldSeparator(separator)
                .quoteCharacter(separator == NO_SEPARATOR ? '\ufdd0' : '"')
                .detectBomHeader(true)
                .maxBufferSize(MAX_CELL)
                .trimWhitespacesAroundQuotes(separator == ',' || separator == ';')
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE);
    }

    private static Row row(CsvRecord record, char separator) {
        Row row = Row.of(record.getStartingLineNumber(), record.getFields());
        if (separator == ' ') {
            row.cells().removeIf(String::isEmpty);
        }
        return row;
    }

    /** Returns the first separator that splits over half as many rows as the one that splits most. */
    private static char separator(byte[] start) {
        int[] split = new int[SEPARATORS.length];
        for (int i = 0; i < split.length; i++) {
            split[i] = rowsSplit(start, SEPARATORS[i]);
        }
        int most = Arrays.stream(split).max().orElse(0);
        for (int i = 0; i < split.length; i++) {
            if (2 * split[i] > most) {
                return SEPARATORS[i];
            }
        }
        return '\t';
    }

    private static int rowsSplit(byte[] start, char separator) {
        try (Stream<CsvRecord> rows = parser(separator).ofCsvRecord(new ByteArrayInputStream(start)).stream()) {
            return (int) rows.limit(HEAD_ROWS)
                    .map(record -> row(record, separator))
                    .filter(row -> row.size() > 1 && !row.isComment())
                    .filter(row -> separator != ','
                            || !BEFORE_DECIMAL_COMMA.matcher(row.cell(0)).matches())
                    .count();
        } catch (CsvParseException e) {
            return 0;
        }
    }
}
