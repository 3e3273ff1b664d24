package org.pcipg.run;

import java.nio.FloatBuffer;
import java.util.List;
import java.util.stream.IntStream;
import org.pcipg.io.Safetensors;
import org.pcipg.io.Source;
import org.pcipg.network.Network;

/** The network's arrays in {@code data.safetensors}. */
final class StoredNetwork {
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
    }

    static Network read(Safetensors stored, List<Source> sources) {
        List<String> names = stored.lines("proteins");
        int[] ends = stored.ints("edges.ends");
        float[] strengths = stored.floats("edges.strengths");
        Network.Builder builder = Network.builder();
        for (int edge = 0; edge < strengths.length; edge++) {
            builder.add(names.get(ends[2 * edge]), names.get(ends[2 * edge + 1]), strengths[edge]);
        }
        sources.forEach(builder::from);
        return builder.build().withIdentities(stored.lines("proteins.identities"));
    }
}
