package org.pcipg.model;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Map;
import org.pcipg.io.InputException;
import org.pcipg.io.files.InputFile;
import org.pcipg.io.files.Safetensors;
import org.pcipg.tensor.Precision;

/** Reads embeddings from safetensors, with a tensor named after each protein. */
final class EmbeddingTensors {
    private static final Map<String, Integer> BYTES = Map.of("F64", 8, "F32", 4, "F16", 2, "BF16", 2);

    private EmbeddingTensors() {}

    static void read(InputFile file, Embeddings.Found found) throws IOException {
        Safetensors.scan(file.name(), file.stream(), name -> found.protein(name) >= 0, (name, tensor) -> {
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
            float[] values = found.add(found.protein(name), rows, shape[rank - 1]);
            ByteBuffer numbers = tensor.numbers();
            for (int i = 0; i < values.length; i++) {
                values[i] = next(numbers, tensor.type());
                if (!Float.isFinite(values[i])) {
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
