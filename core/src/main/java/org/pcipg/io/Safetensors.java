package org.pcipg.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.EOFException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiFunction;
import tools.jackson.core.JacksonException;
import tools.jackson.jr.ob.JSON;

/**
 * Named arrays in the safetensors format: the header's length as eight little-endian bytes, a JSON header with each
 * array's type, shape and byte range, then the bytes. Text is stored as an array of UTF-8 bytes.
 */
public final class Safetensors implements AtomicFile.Content {
    private record Entry(String type, List<Integer> shape, byte[] bytes) {}

    private final Map<String, Entry> entries = new LinkedHashMap<>();
    private final String origin;

    public Safetensors() {
        this("memory");
    }

    private Safetensors(String origin) {
        this.origin = origin;
    }

    /** Adds a matrix of the given width, row after row. */
    public Safetensors put(String name, float[] values, int columns) {
        return put(name, values, List.of(values.length / columns, columns));
    }

    public Safetensors put(String name, float[] values) {
        return put(name, values, List.of(values.length));
    }

    private Safetensors put(String name, float[] values, List<Integer> shape) {
        byte[] bytes = new byte[Math.multiplyExact(4, values.length)];
        view(bytes).asFloatBuffer().put(values);
        entries.put(name, new Entry("F32", shape, bytes));
        return this;
    }

    public Safetensors put(String name, int[] values) {
        byte[] bytes = new byte[Math.multiplyExact(4, values.length)];
        view(bytes).asIntBuffer().put(values);
        entries.put(name, new Entry("I32", List.of(values.length), bytes));
        return this;
    }

    /** Adds lines of text, each closed by a line feed. */
    public Safetensors putLines(String name, List<String> lines) {
        byte[] bytes =
                lines.stream().map(line -> line + "\n").collect(joining()).getBytes(UTF_8);
        entries.put(name, new Entry("U8", List.of(bytes.length), bytes));
        return this;
    }

    /** Adds lists of differing lengths end to end, and their lengths under {@code name.lengths}. */
    public Safetensors putRagged(String name, List<int[]> lists) {
        int[] lengths = lists.stream().mapToInt(list -> list.length).toArray();
        IntBuffer all = IntBuffer.allocate(Arrays.stream(lengths).sum());
        lists.forEach(all::put);
        return put(name, all.array()).put(name + ".lengths", lengths);
    }

    /** Like {@link #putRagged}, for floats. */
    public Safetensors putRaggedFloats(String name, List<float[]> lists) {
        int[] lengths = lists.stream().mapToInt(list -> list.length).toArray();
        FloatBuffer all = FloatBuffer.allocate(Arrays.stream(lengths).sum());
        lists.forEach(all::put);
        return put(name, all.array()).put(name + ".lengths", lengths);
    }

    public boolean has(String name) {
        return entries.containsKey(name);
    }

    public float[] floats(String name) {
        byte[] bytes = bytes(name);
        float[] values = new float[bytes.length / 4];
        view(bytes).asFloatBuffer().get(values);
        return values;
    }

    public int[] ints(String name) {
        byte[] bytes = bytes(name);
        int[] values = new int[bytes.length / 4];
        view(bytes).asIntBuffer().get(values);
        return values;
    }

    public List<String> lines(String name) {
        return new String(bytes(name), UTF_8).lines().toList();
    }

    public List<int[]> ragged(String name) {
        int[] all = ints(name);
        return cut(name, (from, to) -> Arrays.copyOfRange(all, from, to));
    }

    public List<float[]> raggedFloats(String name) {
        float[] all = floats(name);
        return cut(name, (from, to) -> Arrays.copyOfRange(all, from, to));
    }

    private <T> List<T> cut(String name, BiFunction<Integer, Integer, T> slice) {
        List<T> lists = new ArrayList<>();
        int from = 0;
        for (int length : ints(name + ".lengths")) {
            lists.add(slice.apply(from, from + length));
            from += length;
        }
        return lists;
    }

    private byte[] bytes(String name) {
        Entry entry = entries.get(name);
        if (entry == null) {
            throw new InputException(origin + ": has no array named " + name);
        }
        return entry.bytes;
    }

    private static ByteBuffer view(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    @Override
    public void writeTo(OutputStream out) throws IOException {
        Map<String, Object> header = new LinkedHashMap<>();
        long offset = 0;
        // With the text last, every number is aligned.
        List<Map.Entry<String, Entry>> ordered = entries.entrySet().stream()
                .sorted(Comparator.comparing(named -> named.getValue().type.equals("U8")))
                .toList();
        for (Map.Entry<String, Entry> named : ordered) {
            Entry entry = named.getValue();
            List<Long> range = List.of(offset, offset + entry.bytes.length);
            header.put(
                    named.getKey(),
                    new TreeMap<>(Map.of("dtype", entry.type, "shape", entry.shape, "data_offsets", range)));
            offset += entry.bytes.length;
        }
        String json = JSON.std.asString(header);
        byte[] padded = (json + " ".repeat(-json.length() & 7)).getBytes(UTF_8);
        out.write(view(new byte[8]).putLong(padded.length).array());
        out.write(padded);
        for (Map.Entry<String, Entry> named : ordered) {
            out.write(named.getValue().bytes);
        }
    }

    /** Reads a file that {@link #writeTo} wrote. */
    public static Safetensors read(Path path) {
        return InputFile.read(path, file -> {
            try {
                Safetensors result = new Safetensors(file.name());
                long headerLength = view(exactly(file, 8)).getLong();
                for (Map.Entry<String, Object> named :
                        JSON.std.mapFrom(exactly(file, headerLength)).entrySet()) {
                    Map<?, ?> fields = (Map<?, ?>) named.getValue();
                    List<Integer> shape = ((List<?>) requireNonNull(fields.get("shape")))
                            .stream().map(Integer.class::cast).toList();
                    String type = String.valueOf(fields.get("dtype"));
                    long length = shape.stream().mapToLong(n -> n).reduce(type.equals("U8") ? 1 : 4, (a, b) -> a * b);
                    result.entries.put(named.getKey(), new Entry(type, shape, exactly(file, length)));
                }
                return result;
            } catch (JacksonException | ClassCastException | NullPointerException e) {
                throw new InputException(file.name() + ": the safetensors header is damaged", e);
            }
        });
    }

    private static byte[] exactly(InputFile file, long length) throws IOException {
        byte[] bytes = file.stream().readNBytes((int) length & Integer.MAX_VALUE);
        if (bytes.length != length) {
            throw new EOFException();
        }
        return bytes;
    }
}
