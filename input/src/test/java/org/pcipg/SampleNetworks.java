package org.pcipg;

import java.util.Arrays;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Network;

/** Networks and complexes for tests, from a few words. */
public final class SampleNetworks {
    private SampleNetworks() {}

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
}
