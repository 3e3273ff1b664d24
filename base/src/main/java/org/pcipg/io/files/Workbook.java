package org.pcipg.io.files;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.Callable;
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
    static Iterator<Row> rows(byte[] bytes, String part, String usual, boolean styled, InputFile file)
            throws IOException {
        Iterator<org.dhatim.fastexcel.reader.Row> rows = guarded(file, () -> open(bytes, part, usual, styled, file));
        return new Iterator<>() {
            @Override
            public boolean hasNext() {
                return guarded(file, rows::hasNext);
            }

            @Override
            public Row next() {
                return guarded(file, () -> {
                    org.dhatim.fastexcel.reader.Row row = rows.next();
                    return Row.of(
                            row.getRowNum(), row.stream().map(Workbook::text).toList());
                });
            }
        };
    }

    private static Iterator<org.dhatim.fastexcel.reader.Row> open(
            byte[] bytes, String part, String usual, boolean styled, InputFile file) throws IOException {
        ReadableWorkbook workbook =
                new ReadableWorkbook(new ByteArrayInputStream(bytes), new ReadingOptions(styled, true));
        List<Sheet> used = new ArrayList<>();
        for (Sheet sheet : workbook.getSheets().toList()) {
            boolean wanted = part.isEmpty()
                    ? sheet.getVisibility() == SheetVisibility.VISIBLE
                    : sheet.getName().equalsIgnoreCase(part);
            try (Stream<org.dhatim.fastexcel.reader.Row> rows = sheet.openStream()) {
                long tabular = wanted
                        ? rows.limit(Table.TITLE_ROWS)
                                .filter(row -> row.stream()
                                                .filter(cell -> !text(cell).isBlank())
                                                .count()
                                        > 1)
                                .count()
                        : 0;
                if (tabular > 0) {
                    used.add(sheet);
                }
            }
        }
        if (used.isEmpty() && part.isEmpty()) {
            return Collections.emptyIterator();
        }
        if (used.size() > 1) {
            used.removeIf(sheet -> !sheet.getName().matches("(?i)" + usual));
        }
        if (used.size() != 1) {
            throw file.error(Zip.choices(
                    "sheet", workbook.getSheets().map(Sheet::getName).toList()));
        }
        return used.get(0).openStream().iterator();
    }

    /** A date is shown as one, so that a gene name which the spreadsheet took for a date can be noticed. */
    private static String text(@Nullable Cell cell) {
        if (cell == null) {
            return "";
        }
        if (cell.getType() != CellType.NUMBER) {
            return cell.getText().contains("_x") ? unescaped(cell.getText()) : cell.getText();
        }
        int format = Objects.requireNonNullElse(cell.getDataFormatId(), 0);
        boolean date = (format >= 14 && format <= 17)
                || DATE_FORMAT
                        .matcher(Objects.toString(cell.getDataFormatString(), ""))
                        .matches();
        return date ? DAY.format(cell.asDate()) : cell.getText().replaceFirst("\\.0+$", "");
    }

    private static String unescaped(String text) {
        return ESCAPE.matcher(text)
                .replaceAll(code -> Matcher.quoteReplacement(Character.toString(Integer.parseInt(code.group(1), 16))));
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
