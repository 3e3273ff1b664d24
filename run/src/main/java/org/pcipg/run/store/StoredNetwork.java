package org.pcipg.run.store;

import java.nio.FloatBuffer;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.pcipg.io.Source;
import org.pcipg.io.files.Safetensors;
import org.pcipg.network.Identifiers;
import org.pcipg.network.Names;
import org.pcipg.network.Network;

/** The network's arrays in {@code data.safetensors}. Directions and conditions are absent where it has none. */
final class StoredNetwork {
    /** By edge, 1 if the first end brought down the second, plus 2 for the reverse. */
    private static final String DIRECTIONS = ".directions";

    private static final String CONDITIONS = "conditions";
    private static final String GENES = "proteins.genes";
    private static final String ALIASES = "proteins.aliases";
    private static final String SHARED = "proteins.shared_names";

    private StoredNetwork() {}

    static void put(Network network, Safetensors stored) {
        List<Names.Aliases> aliases = network.names().aliases();
        stored.putLines("proteins", network.names().list())
                .putLines("proteins.identities", network.names().identities())
                .putLines(GENES, aliases.stream().map(Names.Aliases::gene).toList())
                .putLines(
                        ALIASES,
                        aliases.stream()
                                .map(one -> String.join("\t", one.others()))
                                .toList());
        stored.putLines(
                SHARED,
                aliases.stream().map(one -> String.join("\t", one.shared())).toList());
        putEdges(network, network.names(), "edges", stored);
        if (!network.conditions().isEmpty()) {
            stored.putLines(CONDITIONS, List.copyOf(network.conditions().keySet()));
            int number = 0;
            for (Network part : network.conditions().values()) {
                putEdges(part, network.names(), CONDITIONS + "." + number++, stored);
            }
        }
    }

    private static void putEdges(Network network, Names all, String prefix, Safetensors stored) {
        int[] places = network.names().list().stream().mapToInt(all::find).toArray();
        IntStream.Builder ends = IntStream.builder();
        FloatBuffer strengths = FloatBuffer.allocate(network.edgeCount());
        network.forEachEdge((u, v, arc) -> {
            ends.add(places[u]).add(places[v]);
            strengths.put(network.strength(arc));
        });
        stored.put(prefix + ".ends", ends.build().toArray()).put(prefix + ".strengths", strengths.array());
        if (network.directed()) {
            IntStream.Builder directions = IntStream.builder();
            network.forEachEdge((u, v, arc) -> directions.add((network.pulledDown(arc) ? 1 : 0)
                    + (network.pulledDown(network.graph().arc(v, u)) ? 2 : 0)));
            stored.put(prefix + DIRECTIONS, directions.build().toArray());
        }
    }

    static Network read(Safetensors stored, List<Source> sources) {
        List<String> names = stored.lines("proteins");
        Network.Builder builder = Network.builder();
        names.forEach(builder::protein);
        readEdges(stored, "edges", names, builder);
        List<String> conditions = stored.has(CONDITIONS) ? stored.lines(CONDITIONS) : List.of();
        for (int c = 0; c < conditions.size(); c++) {
            readEdges(stored, CONDITIONS + "." + c, names, builder.condition(conditions.get(c)));
        }
        sources.forEach(builder::from);
        return builder.build().withAliases(aliases(stored));
    }

    /** Formats 1 and 2 know a protein by no other name than its identity. */
    private static List<Names.Aliases> aliases(Safetensors stored) {
        List<String> identities = stored.lines("proteins.identities");
        List<String> genes = stored.has(GENES) ? stored.lines(GENES) : Collections.nCopies(identities.size(), "");
        List<String> others = stored.has(ALIASES)
                ? stored.lines(ALIASES)
                : identities.stream()
                        .map(id -> Identifiers.isOne(id) ? Names.fold(id) : "")
                        .toList();
        List<String> shared = stored.has(SHARED) ? stored.lines(SHARED) : Collections.nCopies(identities.size(), "");
        return StoredData.list(
                identities.size(),
                p -> new Names.Aliases(identities.get(p), genes.get(p), cells(others.get(p)), cells(shared.get(p))));
    }

    private static List<String> cells(String line) {
        return line.isEmpty() ? List.of() : List.of(line.split("\t", -1));
    }

    private static void readEdges(Safetensors stored, String prefix, List<String> names, Network.Builder builder) {
        int[] ends = stored.ints(prefix + ".ends");
        float[] strengths = stored.floats(prefix + ".strengths");
        int[] directions =
                stored.has(prefix + DIRECTIONS) ? stored.ints(prefix + DIRECTIONS) : new int[strengths.length];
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
    }
}
