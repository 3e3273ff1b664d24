package org.pcipg.io;

/** Builds a tab-separated table that is safe to open in a spreadsheet. */
public final class Tsv {
    private final StringBuilder text = new StringBuilder();

    public Tsv(String... header) {
        row((Object[]) header);
    }

    /** Adds a row. Fractions get four decimal places, and NaN leaves its cell empty. */
    public Tsv row(Object... cells) {
        for (int i = 0; i < cells.length; i++) {
            text.append(cell(cells[i])).append(i + 1 < cells.length ? '\t' : '\n');
        }
        return this;
    }

    private static String cell(Object value) {
        if (value instanceof Double || value instanceof Float) {
            double number = ((Number) value).doubleValue();
            return Double.isNaN(number) ? "" : Decimals.format(number);
        }
        String cell = value.toString();
        // An apostrophe stops a spreadsheet from reading a formula or a quoted field.
        return value instanceof String && !cell.isEmpty() && "=+-@\"".indexOf(cell.charAt(0)) >= 0 ? "'" + cell : cell;
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
