package org.pcipg.run;

import java.nio.FloatBuffer;
import java.util.List;
import java.util.stream.IntStream;
import org.pcipg.io.InputException;
import org.pcipg.io.Safetensors;
import org.pcipg.io.Source;
import org.pcipg.network.Network;

/** The network's arrays in {@code data.safetensors}. */
final class StoredNetwork {
    /** By edge, 1 if the first end brought down the second, plus 2 for the reverse. Absent without any direction. */
    private static final String DIRECTIONS = "edges.directions";

    private StoredNetwork() {}

    static void put(Network network, Safetensors stored) {
        IntStream.Builder ends = IntStream.builder();
        FloatBuffer strengths = FloatBuffer.allocate(network.edgeCount());
        network.forEachEdge((u, v, arc) -> {
            ends.add(u).add(v);
            strengths.put(network.strength(arc));
        });
        stored.putLines("proteins", network.names().list())
                .putLines("proteins.identities", network.names().identities())
                .put("edges.ends", ends.build().toArray())
                .put("edges.strengths", strengths.array());
        if (network.directed()) {
            IntStream.Builder directions = IntStream.builder();
            network.forEachEdge((u, v, arc) -> directions.add((network.pulledDown(arc) ? 1 : 0)
                    + (network.pulledDown(network.graph().arc(v, u)) ? 2 : 0)));
            stored.put(DIRECTIONS, directions.build().toArray());
        }
    }

    static Network read(Safetensors stored, List<Source> sources) {
        List<String> names = stored.lines("proteins");
        int[] ends = stored.ints("edges.ends");
        float[] strengths = stored.floats("edges.strengths");
        int[] directions = directions(stored, strengths.length);
        Network.Builder builder = Network.builder();
        for (int edge = 0; edge < strengths.length; edge++) {
            String first = names.get(ends[2 * edge]);
            String second = names.get(ends[2 * edge + 1]);
            if (directions[edge] == 0) {
                builder.add(first, second, strengths[edge]);
            }
            if ((directions[edge] & 1) != 0) {
                builder.addPulldown(first, second, strengths[edge]);
            }
            if ((directions[edge] & 2) != 0) {
                builder.addPulldown(second, first, strengths[edge]);
            }
        }
        sources.forEach(builder::from);
        return builder.build().withIdentities(stored.lines("proteins.identities"));
    }

    private static int[] directions(Safetensors stored, int edges) {
        try {
            return stored.ints(DIRECTIONS);
        } catch (InputException absent) {
            return new int[edges];
        }
    }
}
