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
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.assertj.core.api.Assertions;
import org.pcipg.graph.Graph;
import org.pcipg.io.FileContent;
import org.pcipg.io.InputException;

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
