package org.pcipg.io.files;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * A line of a table that has something on it.
 *
 * @param cells stripped of spaces, without the empty ones at the end
 */
public record Row(long line, List<String> cells) {
    private static final Set<String> MISSING =
            Set.of("", "-", "NA", "N/A", "n/a", "<NA>", "NaN", "nan", "NULL", "null", "None", "Filtered");

    /** Tidies the cells as a file gave them. */
    public static Row of(long line, List<String> raw) {
        List<String> cells = new ArrayList<>(raw);
        cells.replaceAll(Row::tidy);
        return ofTidy(line, cells);
    }

    static String tidy(String cell) {
        return cell.replace('\u00a0', ' ').strip();
    }

    static Row ofTidy(long line, List<String> cells) {
        while (!cells.isEmpty() && cells.get(cells.size() - 1).isEmpty()) {
            cells.remove(cells.size() - 1);
        }
        return new Row(line, cells);
    }

    public int size() {
        return cells.size();
    }

    /** Returns a cell, which is empty if the row has no such column. */
    public String cell(int column) {
        return column >= 0 && column < cells.size() ? cells.get(column) : "";
    }

    /** The row without the apostrophes by which {@link Tsv} keeps a spreadsheet from reading formulas. */
    public Row unguarded() {
        return new Row(line, cells.stream().map(Tsv::unguarded).toList());
    }

    public boolean isComment() {
        char first = cell(0).isEmpty() ? ' ' : cell(0).charAt(0);
        return first == '!' || (first == '#' && !isErrorValue(cell(0)));
    }

    /** Whether a cell is empty, or is what a spreadsheet, R, Python or Spectronaut writes where there is no value. */
    public static boolean isMissing(String cell) {
        char first = cell.isEmpty() ? 0 : cell.charAt(0);
        return first == '#' ? isErrorValue(cell) : (cell.length() < 5 || first == 'F') && MISSING.contains(cell);
    }

    private static boolean isErrorValue(String cell) {
        return cell.matches("#(N/A|NV|NAME\\?|[A-Z/0]+!)");
    }
}
