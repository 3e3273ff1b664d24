package org.pcipg.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.pcipg.io.InputException;
import org.pcipg.io.files.Decimals;
import org.pcipg.io.files.InputFile;
import org.pcipg.io.files.Row;
import org.pcipg.io.files.Safetensors;
import org.pcipg.io.files.Table;
import org.pcipg.network.Names;
import org.pcipg.protein.Chain;
import org.pcipg.tensor.Precision;

/** Reads a network's {@link Embeddings} from a table or from safetensors. */
final class EmbeddingReader {
    /** The widest model in common use has 5,120. */
    private static final int MAX_WIDTH = 1 << 14;

    /** 4 GB of floats. */
    private static final int MAX_VALUES = 1 << 30;

    private static final Map<String, Integer> BYTES = Map.of("F64", 8, "F32", 4, "F16", 2, "BF16", 2);

    private final InputFile file;
    private final Names names;
    private final float[][] values;
    private int width;
    private long total;
    private int others;
    private String example = "";

    EmbeddingReader(InputFile file, Names names) {
        this.file = file;
        this.names = names;
        values = new float[names.size()][0];
    }

    Embeddings read() throws IOException {
        byte[] start = file.peek(9);
        if (new String(start, UTF_8).matches("(?s).(HDF|NUMPY).*") || file.hasExtension("(pt|pth|pkl|npz)")) {
            throw file.error("this format is not read. Save the embeddings as safetensors, or as a table");
        }
        if (start.length == 9 && start[6] == 0 && start[7] == 0 && start[8] == '{') {
            tensors();
        } else {
            table();
        }
        long found = Stream.of(values).filter(rows -> rows.length > 0).count();
        if (Names.shareTooFew(found, names.size(), Math.max(1, others))) {
            throw names.mismatch(file.name(), example);
        }
        return new Embeddings(names.list(), List.of(values), width, List.of(file.source("embeddings")));
    }

    /** Returns the protein of that name, or -1. */
    private int protein(String name) {
        int protein = names.find(name);
        if (protein < 0 && !name.equals(example)) {
            others++;
            example = name;
        }
        return protein;
    }

    /** Makes room for a protein's rows. */
    private float[] add(int protein, long rows, long columns) {
        String name = InputException.quote(names.get(protein));
        if (values[protein].length > 0) {
            throw file.error(name + " stands twice. Give each protein once, with its residues together");
        }
        if (columns < 1 || columns > MAX_WIDTH) {
            throw file.error(name + " has " + columns + " values in a row; there must be from 1 to " + MAX_WIDTH);
        }
        if (width != 0 && columns != width) {
            throw file.error(name + " has " + columns + " values in a row, and the proteins before it " + width);
        }
        if (rows > Chain.MAX_RESIDUES || (total += rows * columns) > MAX_VALUES) {
            throw file.error("has over " + MAX_VALUES + " values for this network, or " + Chain.MAX_RESIDUES
                    + " rows for a protein. Give one vector per protein");
        }
        width = (int) columns;
        values[protein] = new float[(int) (rows * columns)];
        return values[protein];
    }

    /** Rows hold a name and numbers. Other names, such as those of a title or a header, are passed over. */
    private void table() throws IOException {
        Table table = new Table(file);
        List<float[]> rows = new ArrayList<>();
        int current = -1;
        for (Row row = table.next(); row != null; row = table.next()) {
            int protein = row.isComment() ? -1 : protein(row.cell(0));
            if (protein < 0) {
                continue;
            }
            if (protein != current) {
                keep(current, rows);
                current = protein;
            }
            if (!rows.isEmpty() && rows.get(0).length != row.size() - 1) {
                throw table.error(row, (row.size() - 1) + " values, where the row before has " + rows.get(0).length);
            }
            rows.add(numbers(table, row));
        }
        keep(current, rows);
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
    private void keep(int protein, List<float[]> rows) {
        if (rows.isEmpty()) {
            return;
        }
        int skip = rows.size() > 1 && rows.get(0).length > 0 ? 1 : 0;
        for (int i = 1; skip == 1 && i < rows.size(); i++) {
            skip = rows.get(i)[0] == rows.get(i - 1)[0] + 1 ? 1 : 0;
        }
        int width = rows.get(0).length - skip;
        float[] own = add(protein, rows.size(), width);
        for (int i = 0; i < rows.size(); i++) {
            System.arraycopy(rows.get(i), skip, own, i * width, width);
        }
        rows.clear();
    }

    /** A tensor is named after each protein. */
    private void tensors() throws IOException {
        Safetensors.scan(file.name(), file.stream(), name -> protein(name) >= 0, (name, tensor) -> {
            String quoted = InputException.quote(name);
            long[] shape = tensor.shape();
            int rank = shape.length;
            if (!BYTES.containsKey(tensor.type()) || rank == 0 || rank > 3 || (rank == 3 && shape[0] != 1)) {
                throw file.error(quoted + " must be a vector, or residues by values, of F16, BF16, F32 or F64");
            }
            long rows = rank == 1 ? 1 : shape[rank - 2];
            if (rows < 0 || tensor.bytes().length != BYTES.get(tensor.type()) * rows * shape[rank - 1]) {
                throw file.error("the safetensors header is damaged");
            }
            float[] own = add(protein(name), rows, shape[rank - 1]);
            ByteBuffer numbers = tensor.numbers();
            for (int i = 0; i < own.length; i++) {
                own[i] = next(numbers, tensor.type());
                if (!Float.isFinite(own[i])) {
                    throw file.error(quoted + " holds a value that is not a finite number");
                }
            }
        });
    }

    private static float next(ByteBuffer bytes, String type) {
        return switch (type) {
            case "F64" -> (float) bytes.getDouble();
            case "F16" -> Precision.widen(bytes.getShort());
            case "BF16" -> Float.intBitsToFloat(bytes.getShort() << 16);
            default -> bytes.getFloat();
        };
    }
}
