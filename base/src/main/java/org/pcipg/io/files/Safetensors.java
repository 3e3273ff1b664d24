package org.pcipg.io.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import org.pcipg.io.FileContent;
import org.pcipg.io.InputException;
import tools.jackson.core.JacksonException;
import tools.jackson.jr.ob.JSON;

/**
 * Named arrays in the safetensors format: the header's length as eight little-endian bytes, a JSON header with each
 * array's type, shape and byte range, then the bytes. Text is stored as an array of UTF-8 bytes.
 */
public final class Safetensors implements FileContent {
    /** The format's own limit. */
    private static final int MAX_HEADER = 100_000_000;

    /** One array, with its type as the format spells it, such as {@code F32}. */
    public record Entry(String type, long[] shape, byte[] bytes) {
        public ByteBuffer numbers() {
            return view(bytes);
        }
    }

    /** What the header says of an array, under the format's names. */
    private record Place(String dtype, long[] shape, long[] data_offsets) {}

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
        byte[] bytes = put(name, values).entry(name).bytes;
        entries.put(name, new Entry("F32", new long[] {values.length / columns, columns}, bytes));
        return this;
    }

    public Safetensors put(String name, float[] values) {
        add(name, "F32", values.length, Float.BYTES).asFloatBuffer().put(values);
        return this;
    }

    public Safetensors put(String name, int[] values) {
        add(name, "I32", values.length, Integer.BYTES).asIntBuffer().put(values);
        return this;
    }

    /** Adds lines of text, each closed by a line feed. */
    public Safetensors putLines(String name, List<String> lines) {
        byte[] text = (String.join("\n", lines) + (lines.isEmpty() ? "" : "\n")).getBytes(UTF_8);
        add(name, "U8", text.length, 1).put(text);
        return this;
    }

    /** Adds an array for the caller to fill. */
    private ByteBuffer add(String name, String type, int length, int size) {
        entries.put(name, new Entry(type, new long[] {length}, new byte[Math.multiplyExact(size, length)]));
        return view(entry(name).bytes);
    }

    /** Adds lists of differing lengths end to end, and their lengths under {@code name.lengths}. */
    public Safetensors putRagged(String name, List<int[]> lists) {
        int[] lengths = lists.stream().mapToInt(list -> list.length).toArray();
        lists.forEach(
                add(name, "I32", Arrays.stream(lengths).sum(), Integer.BYTES).asIntBuffer()::put);
        return put(name + ".lengths", lengths);
    }

    /** Like {@link #putRagged}, for floats. */
    public Safetensors putRaggedFloats(String name, List<float[]> lists) {
        int[] lengths = lists.stream().mapToInt(list -> list.length).toArray();
        lists.forEach(
                add(name, "F32", Arrays.stream(lengths).sum(), Float.BYTES).asFloatBuffer()::put);
        return put(name + ".lengths", lengths);
    }

    public boolean holdsTheSameAs(Safetensors other) {
        return entries.keySet().equals(other.entries.keySet())
                && entries.keySet().stream()
                        .allMatch(name -> Arrays.equals(entry(name).bytes, other.entry(name).bytes));
    }

    public boolean has(String name) {
        return entries.containsKey(name);
    }

    public float[] floats(String name) {
        float[] values = new float[entry(name).bytes.length / Float.BYTES];
        view(entry(name).bytes).asFloatBuffer().get(values);
        return values;
    }

    public int[] ints(String name) {
        int[] values = new int[entry(name).bytes.length / Integer.BYTES];
        view(entry(name).bytes).asIntBuffer().get(values);
        return values;
    }

    public List<String> lines(String name) {
        return new String(entry(name).bytes, UTF_8).lines().toList();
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

    private Entry entry(String name) {
        return Optional.ofNullable(entries.get(name))
                .orElseThrow(() -> new InputException(origin + ": has no array named " + name));
    }

    private static ByteBuffer view(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    @Override
    public void writeTo(OutputStream out) throws IOException {
        Map<String, Object> header = new LinkedHashMap<>();
        long offset = 0;
        // With the text last, every number is aligned.
        List<String> names = new ArrayList<>(entries.keySet());
        names.sort(Comparator.comparing(name -> entry(name).type.equals("U8")));
        for (String name : names) {
            Entry entry = entry(name);
            List<Long> range = List.of(offset, offset + entry.bytes.length);
            header.put(name, new TreeMap<>(Map.of("dtype", entry.type, "shape", entry.shape, "data_offsets", range)));
            offset += entry.bytes.length;
        }
        String json = JSON.std.asString(header);
        byte[] padded = (json + " ".repeat(-json.length() & 7)).getBytes(UTF_8);
        out.write(view(new byte[8]).putLong(padded.length).array());
        out.write(padded);
        for (String name : names) {
            out.write(entry(name).bytes);
        }
    }

    public static Safetensors read(Path path) {
        return InputFile.read(path, file -> read(file.name(), file.stream()));
    }

    /** Reads the file of that name in the owner's package. */
    public static Safetensors read(Class<?> owner, String name) {
        return Disk.get(name, () -> {
            try (InputStream in = requireNonNull(owner.getResourceAsStream(name), name)) {
                return read(name, in);
            }
        });
    }

    public static Safetensors read(String origin, InputStream in) throws IOException {
        Safetensors result = new Safetensors(origin);
        scan(origin, in, name -> true, result.entries::put);
        return result;
    }

    /** Streams through a file of any writer's, and hands over the wanted arrays one at a time. */
    public static void scan(String origin, InputStream in, Predicate<String> wanted, BiConsumer<String, Entry> taker)
            throws IOException {
        try {
            long length = view(exactly(in, 8, 8)).getLong();
            Map<String, Object> header = JSON.std.mapFrom(exactly(in, length, MAX_HEADER));
            header.keySet().removeIf(name -> name.equals("__metadata__") || !wanted.test(name));
            List<Map.Entry<String, Place>> places = new ArrayList<>(
                    JSON.std.mapOfFrom(Place.class, JSON.std.asBytes(header)).entrySet());
            places.sort(Comparator.comparing(named -> named.getValue().data_offsets, Arrays::compare));
            long at = 0;
            for (Map.Entry<String, Place> named : places) {
                Place place = named.getValue();
                in.skipNBytes(Objects.checkIndex(place.data_offsets[0] - at, Long.MAX_VALUE));
                at = place.data_offsets[1];
                byte[] bytes = exactly(in, at - place.data_offsets[0], Integer.MAX_VALUE - 8);
                Entry entry = new Entry(requireNonNull(place.dtype), requireNonNull(place.shape), bytes);
                taker.accept(named.getKey(), entry);
            }
        } catch (JacksonException | IndexOutOfBoundsException | NullPointerException e) {
            throw new InputException(origin + ": the safetensors header is damaged", e);
        }
    }

    private static byte[] exactly(InputStream in, long length, int most) throws IOException {
        byte[] bytes = in.readNBytes((int) Objects.checkIndex(length, most + 1L));
        if (bytes.length != length) {
            throw new EOFException();
        }
        return bytes;
    }
}
