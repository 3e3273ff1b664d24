package org.pcipg.io.files;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;
import org.pcipg.io.InputException;

/** The rows of one sheet of an xlsx workbook, as text. */
final class Workbook {
    private static final DateTimeFormatter DAY = DateTimeFormatter.ofPattern("d-MMM", Locale.ENGLISH);
    private static final Pattern DATE_FORMAT = Pattern.compile("(?i)(\\[[^]]*])?[dmy][dmy\\W]+@?");

    private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");

    private Workbook() {}

    /** Reads the named sheet, or else the only one with a table on it, or else the one with the usual name. */
    static Iterator<Row> rows(Zip zip, String part, String usual, InputFile file) {
        Iterator<Row> rows = guarded(file, () -> open(zip, part, usual, file).iterator());
        Callable<Optional<Row>> next = () -> rows.hasNext() ? Optional.of(rows.next()) : Optional.empty();
        return Stream.generate(() -> guarded(file, next))
                .takeWhile(Optional::isPresent)
                .map(Optional::get)
                .iterator();
    }

    private static Stream<Row> open(Zip zip, String part, String usual, InputFile file) throws IOException {
        boolean styled = zip.members().stream().anyMatch(name -> name.matches("(?i)xl/styles\\d*\\.xml"));
        InputStream in = new ByteArrayInputStream(zip.bytes);
        List<Sheet> sheets = new ReadableWorkbook(in, new ReadingOptions(styled, true))
                .getSheets()
                .toList();
        List<Sheet> used = new ArrayList<>();
        for (Sheet sheet : sheets) {
            boolean visible = sheet.getVisibility() == SheetVisibility.VISIBLE;
            if ((part.isEmpty() ? visible : sheet.getName().equalsIgnoreCase(part)) && hasTable(sheet)) {
                used.add(sheet);
            }
        }
        if (used.isEmpty() && part.isEmpty()) {
            return Stream.empty();
        }
        if (used.size() > 1) {
            used.removeIf(sheet -> !sheet.getName().matches("(?i)" + usual));
        }
        if (used.size() != 1) {
            throw file.error(
                    Zip.choices("sheet", sheets.stream().map(Sheet::getName).toList()));
        }
        return rows(used.get(0));
    }

    private static boolean hasTable(Sheet sheet) throws IOException {
        try (Stream<Row> rows = rows(sheet).limit(Table.TITLE_ROWS)) {
            return rows.anyMatch(row -> row.size() - Collections.frequency(row.cells(), "") > 1);
        }
    }

    private static Stream<Row> rows(Sheet sheet) throws IOException {
        return sheet.openStream()
                .map(row ->
                        Row.of(row.getRowNum(), row.stream().map(Workbook::text).toList()));
    }

    /** A date is shown as one, so that a gene name which the spreadsheet took for a date can be noticed. */
    private static String text(@Nullable Cell cell) {
        if (cell == null) {
            return "";
        }
        if (cell.getType() != CellType.NUMBER) {
            Function<MatchResult, String> letter = code -> Character.toString(Integer.parseInt(code.group(1), 16));
            String text = cell.getText();
            return text.contains("_x")
                    ? ESCAPE.matcher(text).replaceAll(letter.andThen(Matcher::quoteReplacement))
                    : text;
        }
        int format = Objects.requireNonNullElse(cell.getDataFormatId(), 0);
        String custom = Objects.toString(cell.getDataFormatString(), "");
        boolean date =
                (format >= 14 && format <= 17) || DATE_FORMAT.matcher(custom).matches();
        return date ? DAY.format(cell.asDate()) : cell.getText().replaceFirst("\\.0+$", "");
    }

    /** The library reports damage through many kinds of exception. */
    private static <T> T guarded(InputFile file, Callable<T> step) {
        try {
            return step.call();
        } catch (InputException e) {
            throw e;
        } catch (Exception e) {
            throw new InputException(file.name() + ": the workbook is damaged", e);
        }
    }
}
