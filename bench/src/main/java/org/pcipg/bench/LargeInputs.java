package org.pcipg.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.IntStream;
import org.pcipg.io.files.AtomicFile;
import org.pcipg.io.files.Tsv;
import org.pcipg.network.Network;
import org.pcipg.protein.structure.AtomFile;
import org.pcipg.simulation.Coils;
import org.pcipg.simulation.Interactome;

/** Writes the simulated inputs of the benchmarks of scale. */
final class LargeInputs {
    /** With the planted edges, this makes about ten edges for each protein. */
    private static final double NOISE = 7.65;

    private static final int ALL = 1500;

    private LargeInputs() {}

    static void write(Path folder) throws IOException {
        String small = pairs(Interactome.simulate(20_000, NOISE, 7));
        Files.writeString(folder.resolve("small.tsv"), small);
        String large = pairs(Interactome.simulate(200_000, NOISE, 7));
        Files.writeString(folder.resolve("large.tsv"), large);
        Files.write(
                folder.resolve("sparse.tsv"),
                large.lines().limit(ALL * (ALL - 1) / 2).toList());
        Files.writeString(folder.resolve("all-pairs.tsv"), pairs(Interactome.allPairs(ALL, 50, 1)));
        Tsv hub = new Tsv("HUB", "SIM1", "0.9");
        IntStream.rangeClosed(2, 10_000).forEach(i -> hub.row("HUB", "SIM" + i, 0.9));
        Files.writeString(folder.resolve("hub.tsv"), small + hub);
        Tsv clique = new Tsv("SIM1", "K0", "0.9");
        IntStream.range(0, 500).forEach(i -> IntStream.range(0, i).forEach(j -> clique.row("K" + i, "K" + j, 0.9)));
        Files.writeString(folder.resolve("clique.tsv"), small + clique);
        Path titin = Files.createDirectories(folder.resolve("titin")).resolve("SIM1.cif");
        AtomicFile.write(titin, AtomFile.trace(Coils.coil(35_000, new Random(1)), (chain, residue) -> 0));
    }

    /** ClusterONE takes no header. */
    private static String pairs(Interactome simulated) {
        Network network = simulated.network();
        Tsv table = new Tsv();
        network.forEachEdge(
                (u, v, arc) -> table.row(network.names().get(u), network.names().get(v), network.strength(arc)));
        return table.toString();
    }
}
