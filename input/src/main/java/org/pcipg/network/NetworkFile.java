package org.pcipg.network;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.pcipg.io.InputException;
import org.pcipg.network.pairs.NetworkReader;

/**
 * A network as it was read from a file.
 *
 * @param summary one line on what was understood, merged and dropped
 * @param warnings what the user should look at
 * @param baits how many different proteins were baits; 0 if the file does not say
 * @param scored whether the file had scores, without which a least score does not apply to it
 */
public record NetworkFile(
        String name, Network network, String summary, List<String> warnings, int baits, boolean scored) {
    /** With fewer, nothing tells a bait's complexes apart. */
    public static final int FEWEST_BAITS = 3;

    /** So many pairs without a protein in common are a table of something else. */
    private static final int MOST_UNCONNECTED = 10;

    public static NetworkFile read(Path path, NetworkOptions options) {
        return read(List.of(path), options).get(0);
    }

    /**
     * Reads files under one set of options, each of which applies to the files that it suits: a least score to those
     * with scores, a scale to plain tables with numbers above 1, and columns to the tables that have them.
     */
    public static List<NetworkFile> read(List<Path> paths, NetworkOptions options) {
        return NetworkReader.read(paths, options);
    }

    /** Says so if there are too few baits to find complexes from this file alone. */
    public Optional<String> tooFewBaits() {
        String problem = "too few baits to cluster: it has " + baits + ", and complexes show only where " + FEWEST_BAITS
                + " or more share preys. To see which known complexes each bait brought down, use 'pcipg baits'";
        return baits == 0 || baits >= FEWEST_BAITS ? Optional.empty() : Optional.of(problem);
    }

    /** Returns the network, unless it has {@link #tooFewBaits}, or many pairs of which no two share a protein. */
    public Network clusterable() {
        boolean unconnected = network.edgeCount() >= MOST_UNCONNECTED && network.size() == 2 * network.edgeCount();
        if (unconnected || tooFewBaits().isPresent()) {
            throw new InputException(name + ": " + tooFewBaits().orElse(NetworkReader.NO_SHARED_PROTEIN));
        }
        return network;
    }
}
