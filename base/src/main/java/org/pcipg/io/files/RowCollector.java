package org.pcipg.io.files;

import de.siegmar.fastcsv.reader.AbstractBaseCsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvParseException;
import java.util.ArrayList;
import java.util.List;

/** Makes a {@link Row} of the cells that the parser finds. */
final class RowCollector extends AbstractBaseCsvCallbackHandler<Row> {
    private static final int MAX_COLUMNS = 1 << 16;
    private static final int MAX_ROW = 64 * Table.MAX_CELL;

    private final boolean spaced;
    private final boolean literal;
    private List<String> cells = List.of();
    private int letters;

    /**
     * @param spaced whether a run of separators counts as one
     * @param literal whether the parser passes over quotation marks, which a spreadsheet may still have put round a cell
     */
    RowCollector(boolean spaced, boolean literal) {
        this.spaced = spaced;
        this.literal = literal;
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
        } else if (!spaced || !cell.isEmpty()) {
            cells.add(cell);
        }
    }

    @Override
    protected Row buildRecord() {
        return Row.ofTidy(getStartingLineNumber(), cells);
    }
}
