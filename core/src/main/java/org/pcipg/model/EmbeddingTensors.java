package org.pcipg.model;

import java.io.DataInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.pcipg.io.InputException;
import org.pcipg.io.InputFile;
import org.pcipg.tensor.Precision;
import tools.jackson.core.JacksonException;
import tools.jackson.jr.ob.JSON;

/** Streams through a safetensors file of any writer's, and keeps only the tensors of the network's proteins. */
final class EmbeddingTensors {
    /** The format's own limit. */
    private static final int MAX_HEADER = 100_000_000;

    private static final Map<String, Integer> BYTES = Map.of("F64", 8, "F32", 4, "F16", 2, "BF16", 2);

    private record Entry(String name, String type, long[] shape, long[] range) {}

    private EmbeddingTensors() {}

    static void read(InputFile file, Embeddings.Found found) throws IOException {
        DataInputStream in = new DataInputStream(file.stream());
        long length = Long.reverseBytes(in.readLong());
        if (length > MAX_HEADER) {
            throw damaged(file);
        }
        long at = 0;
        for (Entry entry : entries(file, take(in, (int) length).array())) {
            int protein = found.protein(entry.name);
            if (protein < 0) {
                continue;
            }
            String name = InputException.quote(entry.name);
            int rank = entry.shape.length;
            if (!BYTES.containsKey(entry.type) || rank == 0 || rank > 3 || (rank == 3 && entry.shape[0] != 1)) {
                throw file.error(name + " must be a vector, or residues by values, of F16, BF16, F32 or F64");
            }
            float[] values = found.add(protein, rank == 1 ? 1 : entry.shape[rank - 2], entry.shape[rank - 1]);
            int size = BYTES.get(entry.type);
            if (entry.range[0] < at || entry.range[1] - entry.range[0] != (long) size * values.length) {
                throw damaged(file);
            }
            in.skipNBytes(entry.range[0] - at);
            at = entry.range[1];
            ByteBuffer bytes = ByteBuffer.allocate(0);
            for (int i = 0; i < values.length; i++) {
                bytes = bytes.hasRemaining() ? bytes : take(in, size * Math.min(1 << 16, values.length - i));
                values[i] = next(bytes, entry.type);
                if (!Float.isFinite(values[i])) {
                    throw file.error(name + " holds a value that is not a finite number");
                }
            }
        }
    }

    private static float next(ByteBuffer bytes, String type) {
        return switch (type) {
            case "F64" -> (float) bytes.getDouble();
            case "F16" -> Precision.widen(bytes.getShort());
            case "BF16" -> Float.intBitsToFloat(bytes.getShort() << 16);
            default -> bytes.getFloat();
        };
    }

    private static ByteBuffer take(DataInputStream in, int count) throws IOException {
        byte[] bytes = new byte[count];
        in.readFully(bytes);
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** Returns the tensors in the order of their bytes. */
    private static List<Entry> entries(InputFile file, byte[] header) {
        Map<String, Object> named;
        try {
            named = JSON.std.mapFrom(header);
        } catch (JacksonException e) {
            throw damaged(file);
        }
        List<Entry> entries = new ArrayList<>();
        named.forEach((name, value) -> {
            if (name.equals("__metadata__")) {
                return;
            }
            if (!(value instanceof Map<?, ?> fields
                    && fields.get("shape") instanceof List<?> shape
                    && fields.get("data_offsets") instanceof List<?> range
                    && range.size() == 2)) {
                throw damaged(file);
            }
            entries.add(new Entry(name, String.valueOf(fields.get("dtype")), counts(file, shape), counts(file, range)));
        });
        entries.sort(Comparator.comparingLong(entry -> entry.range[0]));
        return entries;
    }

    private static long[] counts(InputFile file, List<?> list) {
        if (!list.stream().allMatch(item -> item instanceof Number number && number.longValue() >= 0)) {
            throw damaged(file);
        }
        return list.stream().mapToLong(item -> ((Number) item).longValue()).toArray();
    }

    private static InputException damaged(InputFile file) {
        return file.error("the safetensors header is damaged");
    }
}
