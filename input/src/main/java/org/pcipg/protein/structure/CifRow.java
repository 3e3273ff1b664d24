package org.pcipg.protein.structure;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.pcipg.io.InputException;
import org.pcipg.io.files.Decimals;
import org.pcipg.io.files.InputFile;
import org.pcipg.parallel.Lazy;
import org.pcipg.protein.Chain;
import org.rcsb.cif.CifOptions;
import org.rcsb.cif.binary.BinaryCifReader;
import org.rcsb.cif.model.Category;
import org.rcsb.cif.model.CifFile;
import org.rcsb.cif.model.Column;
import org.rcsb.cif.model.ValueKind;

/**
 * A row of a table in a CIF file, whether that is text or binary.
 *
 * @param columns the place of each column, by its name in lower case
 * @param values by place; empty where unknown or inapplicable
 * @param error makes an error that says where the row is
 */
record CifRow(Map<String, Integer> columns, IntFunction<String> values, Function<String, InputException> error) {
    static boolean isCif(InputFile file) {
        return file.hasExtension("(mm|b)?cif");
    }

    /** Hands the rows of the first block's tables to the takers of their categories. A row holds only during the call. */
    static void read(InputFile file, Map<String, Consumer<CifRow>> takers) throws IOException {
        byte[] bytes = file.stream().readAllBytes();
        if (!file.hasExtension("bcif")) {
            new TextCif(file, bytes, takers).read();
            return;
        }
        try {
            CifFile binary = new BinaryCifReader(CifOptions.builder().build()).read(new ByteArrayInputStream(bytes));
            takers.forEach((name, taker) -> read(file, binary.getBlocks().get(0).getCategory(name), taker));
        } catch (InputException e) {
            throw e;
        } catch (RuntimeException e) { // the library reports damage through many kinds of exception
            throw new InputException(file.name() + ": not a readable BinaryCIF file", e);
        }
    }

    private static void read(InputFile file, Category table, Consumer<CifRow> taker) {
        Map<String, Integer> columns = new HashMap<>();
        List<Lazy<Column<?>>> decoded = new ArrayList<>();
        for (String name : table.getColumnNames()) {
            columns.put(name.toLowerCase(Locale.ROOT), decoded.size());
            decoded.add(new Lazy<>(() -> table.getColumn(name)));
        }
        IntStream.range(0, table.getRowCount()).forEach(row -> {
            IntFunction<String> values = c -> decoded.get(c).get().getValueKind(row) == ValueKind.PRESENT
                    ? decoded.get(c).get().getStringData(row)
                    : "";
            taker.accept(new CifRow(columns, values, problem -> file.error("row " + (row + 1) + ": " + problem)));
        });
    }

    /** Returns a value, which is empty too if the table has no such column. */
    String text(String column) {
        Integer place = columns.get(column);
        return place == null ? "" : values.apply(place);
    }

    /** Returns the value under the first of two names that the table has. */
    String either(String column, String other) {
        Integer place = columns.get(column);
        if (place == null && !columns.containsKey(other)) {
            throw error.apply("the atom_site table has no column " + column);
        }
        return place == null ? text(other) : values.apply(place);
    }

    String chain() {
        return either("auth_asym_id", "label_asym_id");
    }

    char insertion() {
        return (text("pdbx_pdb_ins_code") + " ").charAt(0);
    }

    /** Returns the score of an atom's residue, as it is written for a B-factor. */
    String score(AtomFile.Scores scores) {
        int number = (int) Decimals.parse(either("auth_seq_id", "label_seq_id"));
        return AtomFile.fixed(scores.of(chain(), Chain.label(number, insertion())), 2);
    }
}
