package org.pcipg.protein.structure;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.pcipg.io.InputException;
import org.pcipg.io.files.InputFile;
import org.rcsb.cif.CifOptions;
import org.rcsb.cif.binary.BinaryCifReader;
import org.rcsb.cif.model.Block;
import org.rcsb.cif.model.Category;
import org.rcsb.cif.model.Column;
import org.rcsb.cif.model.ValueKind;

/** The tables of a BinaryCIF file's first block. */
final class BinaryCif {
    private BinaryCif() {}

    static void read(InputFile file, List<String> categories, CifTables.Visitor visitor) throws IOException {
        byte[] bytes = file.stream().readAllBytes();
        try {
            Block block = new BinaryCifReader(CifOptions.builder().build())
                    .read(new ByteArrayInputStream(bytes))
                    .getBlocks()
                    .get(0);
            categories.stream()
                    .map(block::getCategory)
                    .filter(Category::isDefined)
                    .forEach(table -> visit(file, table, visitor));
        } catch (InputException e) {
            throw e;
        } catch (RuntimeException e) { // the library reports damage through many kinds of exception
            throw new InputException(file.name() + ": not a readable BinaryCIF file", e);
        }
    }

    private static void visit(InputFile file, Category table, CifTables.Visitor visitor) {
        List<String> names = table.getColumnNames();
        Column<?>[] columns = new Column<?>[names.size()];
        Consumer<CifTables.Values> taker = visitor.table(
                table.getCategoryName(),
                names.stream().map(name -> name.toLowerCase(Locale.ROOT)).toList());
        for (int i = 0; taker != null && i < table.getRowCount(); i++) {
            int row = i;
            taker.accept(new CifTables.Values() {
                @Override
                public String text(int column) {
                    if (column < 0) {
                        return "";
                    }
                    if (columns[column] == null) { // a column is decoded when first asked for
                        columns[column] = table.getColumn(names.get(column));
                    }
                    return columns[column].getValueKind(row) == ValueKind.PRESENT
                            ? columns[column].getStringData(row)
                            : "";
                }

                @Override
                public InputException error(String problem) {
                    return file.error("row " + (row + 1) + ": " + problem);
                }
            });
        }
    }
}
