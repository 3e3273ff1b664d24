package org.pcipg;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.zip.GZIPOutputStream;
import org.pcipg.graph.Graph;
import org.pcipg.io.AtomicFile;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Network;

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

    public static byte[] gzip(byte[] bytes) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            out.write(bytes);
        }
        return packed.toByteArray();
    }

    public static byte[] bytes(AtomicFile.Content content) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        content.writeTo(out);
        return out.toByteArray();
    }
}
