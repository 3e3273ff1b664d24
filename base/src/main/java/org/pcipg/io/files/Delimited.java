package org.pcipg.io.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import de.siegmar.fastcsv.reader.AbstractBaseCsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Splits a text into rows, at tabs, semicolons, commas or runs of spaces. */
final class Delimited extends AbstractBaseCsvCallbackHandler<Row> {
    /** This and the quotation mark that goes with it are noncharacters, which no text holds. */
    static final char NO_SEPARATOR = '\uffff';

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

    /** What a comma leaves of a row with a decimal comma, such as {@code A B 0,5}. */
    private static final Pattern BEFORE_DECIMAL_COMMA = Pattern.compile("(\\S+ +\\S+ +|.*;.*;)-?\\d+");

    private static final int MAX_COLUMNS = 1 << 16;
    private static final int MAX_ROW = 64 * Table.MAX_CELL;

    final char separator;
    /** Whether quotation marks are passed over. A spreadsheet may still have put them round a cell. */
    private final boolean literal;

    private List<String> cells = List.of();
    private int letters;

    Delimited(char separator, boolean literal) {
        this.separator = separator;
        this.literal = literal;
    }

    /** Tells from the start of a file how to split it. Looking for the words first spares most files a slow search. */
    static Delimited of(InputFile file, byte[] start) {
        String text = new String(start, ISO_8859_1);
        FOREIGN.forEach((signature, advice) -> {
            if (signature.matcher(text).lookingAt()) {
                throw file.error(advice);
            }
        });
        char separator = separator(start);
        String lower = text.toLowerCase(Locale.ROOT);
        boolean worded =
                Stream.of("-version", "#biogrid", "interactor a", "\ttax").anyMatch(lower::contains);
        return new Delimited(
                separator,
                separator == '\t' && worded && UNQUOTED.matcher(lower).find());
    }

    /**
     * Returns the first separator that splits over half as many rows as the one that splits most. Two things outweigh
     * that: tabs below a long preamble, and commas that give even rows where semicolons only list names in a cell.
     */
    private static char separator(byte[] start) {
        List<Row> lines = sample(start, '\t', 1);
        List<Row> tabs = new ArrayList<>(lines);
        tabs.removeIf(row -> row.size() < 2 || row.cell(0).lastIndexOf('"') == 0);
        if (2 * tabs.size() > lines.size() || (tabs.size() > 1 && tabs.contains(lines.get(lines.size() - 1)))) {
            return '\t';
        }
        List<Row> semicolons = sample(start, ';', 2);
        List<Row> commas = new ArrayList<>(sample(start, ',', 2));
        commas.removeIf(row -> BEFORE_DECIMAL_COMMA.matcher(row.cell(0)).matches());
        int spaces = sample(start, ' ', 2).size();
        int most = Collections.max(List.of(tabs.size(), semicolons.size(), commas.size(), spaces));
        if (most == 0 || 2 * tabs.size() > most) {
            return '\t';
        }
        if (2 * semicolons.size() > most && (even(semicolons) >= even(commas) || 2 * commas.size() <= most)) {
            return ';';
        }
        return 2 * commas.size() > most ? ',' : ' ';
    }

    /** The first rows with at least so many cells under a separator; under tabs, without regard to quotation marks. */
    private static List<Row> sample(byte[] start, char separator, int cells) {
        try (Stream<Row> rows = parser(separator, separator == '\t')
                .build(new Delimited(separator, false), new ByteArrayInputStream(start))
                .stream()) {
            return rows.limit(Table.HEAD_ROWS)
                    .filter(row -> row.size() >= cells && !row.isComment())
                    .toList();
        } catch (CsvParseException e) {
            return List.of();
        }
    }

    /** How many rows have the commonest width. */
    private static long even(List<Row> rows) {
        Map<Integer, Long> counts = rows.stream().collect(groupingBy(Row::size, counting()));
        return counts.values().stream().reduce(0L, Math::max);
    }

    Iterator<Row> rows(InputFile file) {
        CsvReader.CsvReaderBuilder strict = parser(separator, literal).allowUnclosedQuote(false);
        return strict.build(this, file.stream()).iterator();
    }

    private static CsvReader.CsvReaderBuilder parser(char separator, boolean literal) {
        return CsvReader.builder()
                .fieldSeparator(separator)
                .quoteCharacter(literal || separator == NO_SEPARATOR ? '\ufdd0' : '"')
                .detectBomHeader(true)
                .maxBufferSize(Table.MAX_CELL)
                .trimWhitespacesAroundQuotes(separator == ',' || separator == ';')
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE);
    }

    @Override
    protected void handleBegin(long line) {
        cells = new ArrayList<>(cells.size());
        letters = 0;
    }

    @Override
    protected void handleField(int index, char[] text, int from, int length, boolean quoted) {
        letters += length;
        if (index >= MAX_COLUMNS || letters > MAX_ROW) {
            throw new CsvParseException("the line is too long");
        }
        String cell = Row.tidy(new String(text, from, length));
        if (literal && cell.length() > 1 && cell.startsWith("\"") && cell.endsWith("\"")) {
            cells.add(cell.substring(1, cell.length() - 1).replace("\"\"", "\""));
        } else if (separator != ' ' || !cell.isEmpty()) {
            cells.add(cell);
        }
    }

    @Override
    protected Row buildRecord() {
        return Row.ofTidy(getStartingLineNumber(), cells);
    }
}
