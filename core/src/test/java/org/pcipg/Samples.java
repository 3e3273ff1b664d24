package org.pcipg;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.assertj.core.api.Assertions;
import org.pcipg.internal.base.graph.Graph;
import org.pcipg.internal.base.io.Tsv;
import org.pcipg.io.FileContent;
import org.pcipg.io.InputException;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Network;
import org.pcipg.run.Analysis;

/** Small inputs for tests. */
public final class Samples {
    private Samples() {}

    public static float[] normal(int count, Random random) {
        float[] values = new float[count];
        for (int i = 0; i < count; i++) {
            values[i] = (float) random.nextGaussian();
        }
        return values;
    }

    public static Graph graph(int size, int edges, Random random) {
        return Graph.of(size, random.ints(2L * edges, 0, size).toArray());
    }

    /** A network from pairs such as {@code "A-B B-C:0.5"}. */
    public static Network network(String pairs) {
        Network.Builder builder = Network.builder();
        for (String pair : pairs.split(" ", -1)) {
            String[] parts = (pair + ":1").split("[-:]", -1);
            builder.add(parts[0], parts[1], Double.parseDouble(parts[2]));
        }
        return builder.build();
    }

    /** The inverse of {@link #network}, in the network's own order. */
    public static String pairs(Network network) {
        StringJoiner text = new StringJoiner(" ");
        network.forEachEdge((u, v, arc) -> text.add(network.names().get(u) + "-"
                + network.names().get(v) + (network.weighted() ? ":" + network.strength(arc) : "")));
        return text.toString();
    }

    /** Complexes from words whose letters are the members, such as {@code "ABC CDE"}. */
    public static ComplexList complexes(String words) {
        return ComplexList.of(
                "list",
                Arrays.stream(words.split(" ", -1))
                        .map(word -> word.chars().mapToObj(Character::toString).collect(Collectors.toSet()))
                        .toList());
    }

    public static Path write(Path folder, String name, String text) {
        return write(folder, name, text.getBytes(UTF_8));
    }

    public static Path write(Path folder, String name, byte[] bytes) {
        try {
            Files.createDirectories(folder);
            return Files.write(folder.resolve(name), bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Reads a table without the product's help, each row by its headings. */
    public static List<Map<String, String>> rows(Path file) {
        List<String[]> lines = Assertions.linesOf(file).stream()
                .map(line -> line.split("\t", -1))
                .toList();
        return lines.stream()
                .skip(1)
                .map(cells -> IntStream.range(0, cells.length)
                        .boxed()
                        .collect(Collectors.toMap(c -> lines.get(0)[c], c -> cells[c].replaceFirst("^'", ""))))
                .toList();
    }

    /** An analysis of one table, which is named after it. */
    public static Analysis analysis(String name, String summary, String method, Tsv table) {
        return new Analysis.Kind(name, "", Analysis.Basis.COMPLEXES, null)
                .result(summary, method, List.of())
                .with(name + ".tsv", table.toString());
    }

    public static byte[] gzip(byte[] bytes) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            out.write(bytes);
        }
        return packed.toByteArray();
    }

    public static byte[] bytes(FileContent content) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        content.writeTo(out);
        return out.toByteArray();
    }

    public static byte[] damaged(String text, long seed) {
        return damaged(text.getBytes(UTF_8), seed);
    }

    /** Overwrites, drops or repeats a few stretches of a file, and at times cuts it short. */
    public static byte[] damaged(byte[] original, long seed) {
        Random random = new Random(seed);
        StringBuilder text = new StringBuilder(new String(original, ISO_8859_1));
        for (int left = 1 + random.nextInt(4); left > 0 && !text.isEmpty(); left--) {
            int at = random.nextInt(text.length());
            int end = Math.min(text.length(), at + 1 + random.nextInt(12));
            switch (random.nextInt(9)) {
                case 0, 1 -> text.setCharAt(at, (char) random.nextInt(256));
                case 2, 3, 4 -> text.setCharAt(at, "\t\n\r ,;\"#-.9:|(".charAt(random.nextInt(14)));
                case 5, 6 -> text.delete(at, end);
                case 7 -> text.insert(at, text.substring(at, end).repeat(1 + random.nextInt(40)));
                default -> text.setLength(at);
            }
        }
        return text.toString().getBytes(ISO_8859_1);
    }

    /** A reader must give a sound answer or refuse in words that name the file, which is called "in". */
    public static <T> void answersOrRefuses(Supplier<T> reader, Consumer<T> sound) {
        T answer;
        try {
            answer = reader.get();
        } catch (InputException e) {
            assertThat(e.getMessage()).containsPattern("in\\.[a-z]+[:,]").doesNotContain("Exception");
            return;
        }
        sound.accept(answer);
    }
}
