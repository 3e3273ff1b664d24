package org.pcipg.io.files;

import de.siegmar.fastcsv.reader.CsvParseException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pcipg.io.InputException;
import org.pcipg.parallel.Lazy;
import org.pcipg.parallel.Workers;

/** A workbook's sheet or delimited text, row by row. The separator is a tab, semicolon, comma or run of spaces, whichever the rows share. */
public final class Table {
    /** The longest cell, in characters. */
    public static final int MAX_CELL = 1 << 20;

    /** The most rows that may stand above a header. */
    public static final int TITLE_ROWS = 50;

    private static final int SNIFFED_BYTES = 1 << 16;
    private static final int BATCH_CELLS = 1 << 14;
    static final int HEAD_ROWS = 200;

    /** How far to look for the row at which a column stops saying the same. */
    private static final int CELLS_AHEAD = 100_000;

    private final InputFile file;
    private final char separator;
    private final Iterator<Row> rows;
    private final List<Row> ahead = new ArrayList<>();
    private final List<Row> head;
    private final Lazy<List<Columns>> headings;
    private int used;
    private long line;

    public Table(InputFile file) throws IOException {
        this(file, "");
    }

    /** Of a workbook with several tables, reads the sheet whose name matches a pattern. */
    public Table(InputFile file, String sheet) throws IOException {
        this(file, Delimited.of(file, file.peek(SNIFFED_BYTES)), file.sheet(sheet));
    }

    /** Reads whole lines, each as a row of one cell. */
    public static Table ofLines(InputFile file) {
        return new Table(file, new Delimited(Delimited.NO_SEPARATOR, false), Optional.empty());
    }

    /** Makes a table of what another format holds. */
    public static Table of(InputFile file, Stream<Row> rows) {
        return new Table(file, new Delimited('\t', false), Optional.of(rows.iterator()));
    }

    private Table(InputFile file, Delimited text, Optional<Iterator<Row>> given) {
        this.file = file;
        separator = text.separator;
        rows = given.orElseGet(() -> text.rows(file));
        int telling = has(HEAD_ROWS) ? Math.max(HEAD_ROWS, 2 * firstChange()) : HEAD_ROWS;
        head = List.copyOf(has(telling) ? ahead.subList(0, telling) : ahead);
        Stream<Row> above = head.stream().limit(TITLE_ROWS).filter(row -> row.size() > 1);
        headings = new Lazy<>(() -> above.map(row -> new Columns(this, row)).toList());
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
                int end = CELLS_AHEAD / width;
                while (row < end && has(row + 1) && ahead.get(row).cell(c).equals(cell)) {
                    row++;
                }
                change = row >= HEAD_ROWS && row < Math.min(end, ahead.size()) ? Math.max(change, row) : change;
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
        return headings.get().stream();
    }

    /**
     * The columns of a table in no particular format, with or without a header and a title.
     *
     * @param familiar whether headings are the ones that the reader expects
     */
    public Columns columns(Predicate<Columns> familiar) {
        return Header.find(this, familiar);
    }

    /** The first columns whose headings pass a test. */
    public Optional<Columns> headed(Predicate<Columns> test) {
        return headings().filter(test).findFirst();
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
            List<Map.Entry<Row, T>> batch = new ArrayList<>();
            do {
                List<Map.Entry<Row, T>> ready = new ArrayList<>(batch);
                batch.clear();
                Runnable take = () -> ready.forEach(made -> taker.accept(made.getKey(), made.getValue()));
                List<Runnable> jobs = List.of(take, () -> fill(batch, maker));
                workers.run(jobs.size(), job -> jobs.get(job).run());
            } while (!batch.isEmpty());
        }
    }

    private <T> void fill(List<Map.Entry<Row, T>> batch, Function<Row, T> maker) {
        int cells = 0;
        for (Row row = next(); row != null; row = cells < BATCH_CELLS ? next() : null) {
            batch.add(Map.entry(row, maker.apply(row)));
            cells += row.size();
        }
    }

    /** Returns a cell that names something, or is empty. One that is not a line of text is refused. */
    public String name(Row row, int column) {
        String name = row.cell(column);
        for (int i = 0; i < name.length(); i++) {
            char letter = name.charAt(i);
            if (letter < ' ' || letter == '\ufffd') {
                String problem =
                        switch (letter) {
                            case '\t' -> " has a tab in it, which a name may not";
                            case '\n', '\r' -> " has a line break in it, which a name may not";
                            default -> " is not a name in UTF-8 text; save the file as CSV in UTF-8, or as xlsx";
                        };
                throw error(row, InputException.quote(name) + problem);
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
            Throwable cause = e.getCause() instanceof UncheckedIOException wrapped ? wrapped.getCause() : e.getCause();
            if (cause instanceof IOException failure) {
                throw new UncheckedIOException(failure);
            }
            String problem = "a quotation mark is never closed or is out of place, or the line is too long for a table";
            throw file.error(line + 1, problem);
        }
    }
}
