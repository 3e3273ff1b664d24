package org.pcipg.model;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.pcipg.io.InputException;
import org.pcipg.io.files.Decimals;
import org.pcipg.io.files.InputFile;
import org.pcipg.io.files.Row;
import org.pcipg.io.files.Table;

/** Reads embeddings from rows of a name and numbers. Other names, such as those of a title or a header, are passed over. */
final class EmbeddingTable {
    private EmbeddingTable() {}

    static void read(InputFile file, Embeddings.Found found) throws IOException {
        Table table = new Table(file);
        List<float[]> rows = new ArrayList<>();
        int current = -1;
        for (Row row = table.next(); row != null; row = table.next()) {
            int protein = row.isComment() ? -1 : found.protein(row.cell(0));
            if (protein < 0) {
                continue;
            }
            if (protein != current) {
                keep(found, current, rows);
                current = protein;
            }
            if (!rows.isEmpty() && rows.get(0).length != row.size() - 1) {
                throw table.error(row, (row.size() - 1) + " values, where the row before has " + rows.get(0).length);
            }
            rows.add(numbers(table, row));
        }
        keep(found, current, rows);
    }

    private static float[] numbers(Table table, Row row) {
        float[] numbers = new float[row.size() - 1];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = (float) Decimals.parse(row.cell(i + 1));
            if (!Float.isFinite(numbers[i])) {
                throw table.error(
                        row, InputException.quote(row.cell(i + 1)) + " in column " + (i + 2) + " is not a number");
            }
        }
        return numbers;
    }

    /** Drops a first column that only counts the residues. */
    private static void keep(Embeddings.Found found, int protein, List<float[]> rows) {
        if (rows.isEmpty()) {
            return;
        }
        int skip = rows.size() > 1 && rows.get(0).length > 0 ? 1 : 0;
        for (int i = 1; skip == 1 && i < rows.size(); i++) {
            skip = rows.get(i)[0] == rows.get(i - 1)[0] + 1 ? 1 : 0;
        }
        int width = rows.get(0).length - skip;
        float[] values = found.add(protein, rows.size(), width);
        for (int i = 0; i < rows.size(); i++) {
            System.arraycopy(rows.get(i), skip, values, i * width, width);
        }
        rows.clear();
    }
}
