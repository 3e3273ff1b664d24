package org.pcipg.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Builds a tab-separated table that is safe to open in a spreadsheet. */
public final class Tsv {
    private final StringBuilder text = new StringBuilder();

    public Tsv(String... header) {
        row((Object[]) header);
    }

    /** Adds a row. Fractions get four decimal places, and NaN leaves its cell empty. A boolean is yes or no. */
    public Tsv row(Object... cells) {
        for (int i = 0; i < cells.length; i++) {
            text.append(cell(cells[i])).append(i + 1 < cells.length ? '\t' : '\n');
        }
        return this;
    }

    /** Returns one value as {@link #row} writes it. */
    public static String cell(Object value) {
        if (value instanceof Boolean truth) {
            return truth ? "yes" : "no";
        }
        if (value instanceof Double || value instanceof Float) {
            double number = ((Number) value).doubleValue();
            return Double.isNaN(number) ? "" : Decimals.format(number);
        }
        String cell = value.toString().replace('\t', ' ').replace('\n', ' ').replace('\r', ' ');
        // An apostrophe stops a spreadsheet from reading a formula or a quoted field.
        return value instanceof String && needsGuard(cell) ? "'" + cell : cell;
    }

    private static boolean needsGuard(String cell) {
        int start = 0;
        while (cell.startsWith("'", start)) { // text that looks guarded is guarded too, so that it reads back
            start++;
        }
        return start < cell.length() && "=+-@\"".indexOf(cell.charAt(start)) >= 0;
    }

    /** Undoes the guard of {@link #cell}. */
    static String unguarded(String cell) {
        return cell.startsWith("'") && needsGuard(cell.substring(1)) ? cell.substring(1) : cell;
    }

    /** Reads back a table that this class wrote, each row by its headings. */
    public static List<Map<String, String>> read(Path file) {
        try {
            List<String> lines = Files.readAllLines(file);
            String[] headings = lines.get(0).split("\t", -1);
            return lines.stream().skip(1).map(line -> parse(line, headings)).toList();
        } catch (IOException e) {
            throw InputException.of(file, e);
        }
    }

    private static Map<String, String> parse(String line, String[] headings) {
        Map<String, String> row = new LinkedHashMap<>();
        String[] cells = line.split("\t", -1);
        for (int i = 0; i < Math.min(cells.length, headings.length); i++) {
            row.put(headings[i], unguarded(cells[i]));
        }
        return row;
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
