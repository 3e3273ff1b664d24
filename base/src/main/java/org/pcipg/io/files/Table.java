package org.pcipg.io.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pcipg.io.InputException;
import org.pcipg.parallel.Workers;

/** A workbook's sheet or delimited text, row by row. The separator is a tab, semicolon, comma or run of spaces, whichever the rows share. */
public final class Table {
    /** The longest cell, in characters. */
    public static final int MAX_CELL = 1 << 20;

    /** The most rows that may stand above a header. */
    public static final int TITLE_ROWS = 50;

    private static final int SNIFFED_BYTES = 1 << 16;
    private static final int BATCH_CELLS = 1 << 14;
    private static final int HEAD_ROWS = 200;

    /** How far to look for the row at which a column stops saying the same. */
    private static final int CELLS_AHEAD = 100_000;

    /** This and the quotation mark that goes with it are noncharacters, which no text holds. */
    private static final char NO_SEPARATOR = '\uffff';

    /** MITAB, BioGRID and GO's formats have no quoting, so a cell of theirs may start with a quotation mark. */
    private static final Pattern UNQUOTED = Pattern.compile(
            "(?im)^!g(af|pad?)-version|^#BioGRID Interaction ID\t|\tSynonyms Interactor A\t|\ttax(id|on):-?\\d");

    /** How files that are no tables start, and what to do with them. */
    private static final Map<Pattern, String> FOREIGN = Map.of(
            Pattern.compile("\\xd0\\xcf\\x11\\xe0"),
            "this is an old Excel workbook (.xls), or one with a password. Save it again as xlsx or CSV",
            Pattern.compile("(?s).{257}ustar"),
            "this is a packed tar, and no table. Unpack it; structures are read from a folder or a plain .tar",
            Pattern.compile("%PDF-"),
            "this is a PDF. Save its table as xlsx or CSV",
            Pattern.compile("PAR1[\\x00-\\x08\\x15]|ARROW1|(RD[AX]\\d\n)?X\n\\x00"),
            "this is a binary table from R or pandas. Write it as CSV",
            Pattern.compile("\\s*(\\[\\s*)?\\{\\s*\"[^\"]*\"\\s*:|\\s*\\[\\s*\\[\\s*\""),
            "this is JSON, and no table. Export its pairs or complexes as CSV, or its network as GraphML",
            Pattern.compile("(?i)\\s*<(\\?xml|!doctype|html)"),
            "this is XML or a web page, and no table. Of XML only a network in GraphML is read");

    private final InputFile file;
    private final char separator;
    private final Iterator<Row> rows;
    private final List<Row> ahead = new ArrayList<>();
    private final List<Row> head;
    private final List<Columns> headings = new ArrayList<>();
    private int used;
    private long line;

    public Table(InputFile file) throws IOException {
        this(file, "");
    }

    /** Of a workbook with several tables, reads the sheet whose name matches a pattern. */
    public Table(InputFile file, String sheet) throws IOException {
        this(file, file.peek(SNIFFED_BYTES), file.sheet(sheet));
    }

    private Table(InputFile file, byte[] start, Optional<Iterator<Row>> sheet) {
        this(file, separator(file, start), !isUnquoted(new String(start, ISO_8859_1).toLowerCase(Locale.ROOT)), sheet);
    }

    /** Looking for the words first spares most files a slow search. */
    private static boolean isUnquoted(String start) {
        return Stream.of("-version", "#biogrid", "interactor a", "\ttax").anyMatch(start::contains)
                && UNQUOTED.matcher(start).find();
    }

    /** Reads whole lines, each as a row of one cell. */
    public static Table ofLines(InputFile file) {
        return new Table(file, NO_SEPARATOR, false, Optional.empty());
    }

    /** Makes a table of what another format holds. */
    public static Table of(InputFile file, Stream<Row> rows) {
        return new Table(file, '\t', false, Optional.of(rows.iterator()));
    }

    private Table(InputFile file, char separator, boolean quoting, Optional<Iterator<Row>> given) {
        this.file = file;
        this.separator = separator;
        boolean literal = !quoting && separator == '\t';
        rows = given.orElseGet(() -> parser(separator, literal)
                .allowUnclosedQuote(false)
                .build(new RowCollector(separator == ' ', literal), file.stream())
                .iterator());
        int telling = has(HEAD_ROWS) ? Math.max(HEAD_ROWS, 2 * firstChange()) : HEAD_ROWS;
        head = List.copyOf(has(telling) ? ahead.subList(0, telling) : ahead);
    }

    /** Reads ahead, and returns whether there are so many rows. */
    private boolean has(int count) {
        while (ahead.size() < count) {
            Row row = parse();
            if (row == null) {
                return false;
            }
            // Perseus says what its columns are in rows under the header. A spreadsheet may have moved their mark.
            if (ahead.size() > TITLE_ROWS || row.cells().stream().noneMatch(cell -> cell.startsWith("#!{"))) {
                ahead.add(row);
            }
        }
        return true;
    }

    /**
     * A sorted table may start with one bait, one cluster, no value or the top score for hundreds of rows, which says
     * little of that column. Returns the last row at which such a column first changes, or 0.
     */
    private int firstChange() {
        Row last = ahead.get(HEAD_ROWS - 1);
        int width = Math.max(last.size(), ahead.get(0).size());
        int change = 0;
        for (int c = 0; c < width; c++) {
            String cell = last.cell(c);
            if (Row.isMissing(cell) || Decimals.parse(cell) % 1 == 0 || (c < 2 && width > 3)) {
                int row = TITLE_ROWS;
                while (row < CELLS_AHEAD / width
                        && has(row + 1)
                        && ahead.get(row).cell(c).equals(cell)) {
                    row++;
                }
                change = row >= HEAD_ROWS && row < Math.min(CELLS_AHEAD / width, ahead.size())
                        ? Math.max(change, row)
                        : change;
            }
        }
        return change;
    }

    /** The first rows, for working out what the table is. {@link #next} starts with them. */
    public List<Row> head() {
        return head;
    }

    /** All the rows, held in memory. They are not used up. */
    public List<Row> all() {
        has(Integer.MAX_VALUE);
        return ahead;
    }

    /** The columns under each row that may be the header, for formats that are known by their headings. */
    public Stream<Columns> headings() {
        if (headings.isEmpty()) {
            head.stream()
                    .limit(TITLE_ROWS)
                    .filter(row -> row.size() > 1)
                    .forEach(row -> headings.add(new Columns(this, row)));
        }
        return headings.stream();
    }

    /**
     * The columns of a table in no particular format, with or without a header and a title.
     *
     * @param familiar whether headings are the ones that the reader expects
     */
    public Columns columns(Predicate<Columns> familiar) {
        return Header.find(this, familiar);
    }

    public char separator() {
        return separator;
    }

    /** Returns the next row, or null after the last. */
    public @Nullable Row next() {
        return used < ahead.size() ? ahead.get(used++) : parse();
    }

    /** Returns the rows that {@link #next} has not yet given. */
    @SuppressWarnings("NullAway") // the stream ends at the null
    public Stream<Row> rows() {
        return Stream.generate(this::next).takeWhile(Objects::nonNull);
    }

    /** Hands over those rows, each with what was made of it. With a second processor, a batch is made while one is taken. */
    public <T> void forEach(Function<Row, T> maker, BiConsumer<Row, T> taker) {
        try (Workers workers = new Workers(Math.min(2, Runtime.getRuntime().availableProcessors()))) {
            for (List<Map.Entry<Row, T>> batch = batch(maker); !batch.isEmpty(); ) {
                List<Map.Entry<Row, T>> ready = batch;
                batch = workers.map(2, task -> {
                            if (task == 1) {
                                return batch(maker);
                            }
                            ready.forEach(made -> taker.accept(made.getKey(), made.getValue()));
                            return ready;
                        })
                        .get(1);
            }
        }
    }

    private <T> List<Map.Entry<Row, T>> batch(Function<Row, T> maker) {
        List<Map.Entry<Row, T>> batch = new ArrayList<>();
        int cells = 0;
        for (Row row = next(); row != null; row = cells < BATCH_CELLS ? next() : null) {
            batch.add(Map.entry(row, maker.apply(row)));
            cells += row.size();
        }
        return batch;
    }

    /** Returns a cell that names something, or is empty. One that is not a line of text is refused. */
    public String name(Row row, int column) {
        String name = row.cell(column);
        for (int i = 0; i < name.length(); i++) {
            char letter = name.charAt(i);
            if (letter == '\t' || letter == '\n' || letter == '\r') {
                throw error(
                        row,
                        InputException.quote(name) + " has a " + (letter == '\t' ? "tab" : "line break")
                                + " in it, which a name may not");
            }
            if (letter < ' ' || letter == '\ufffd') {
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

    private static CsvReader.CsvReaderBuilder parser(char separator, boolean literal) {
        return CsvReader.builder()
                .fieldSeparator(separator)
                .quoteCharacter(literal || separator == NO_SEPARATOR ? '\ufdd0' : '"')
                .detectBomHeader(true)
                .maxBufferSize(MAX_CELL)
                .trimWhitespacesAroundQuotes(separator == ',' || separator == ';')
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE);
    }

    private static char separator(InputFile file, byte[] start) {
        String text = new String(start, ISO_8859_1);
        FOREIGN.forEach((signature, advice) -> {
            if (signature.matcher(text).lookingAt()) {
                throw file.error(advice);
            }
        });
        return Separator.of(separator -> {
            try (Stream<Row> rows = parser(separator, separator == '\t')
                    .build(new RowCollector(separator == ' ', false), new ByteArrayInputStream(start))
                    .stream()) {
                return rows.limit(HEAD_ROWS)
                        .filter(row -> row.size() > 0 && !row.isComment())
                        .toList();
            } catch (CsvParseException e) {
                return List.of();
            }
        });
    }
}
