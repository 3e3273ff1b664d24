package org.pcipg.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pcipg.io.Tsv;
import org.pcipg.network.Network;
import org.pcipg.protein.AminoAcids;
import org.pcipg.protein.Chain;
import org.pcipg.simulation.Coils;
import org.pcipg.simulation.Interactome;

/** Writes the simulated inputs of {@code bench/scale}. */
final class LargeInputs {
    /** With the planted edges, this makes about ten edges for each protein. */
    private static final double NOISE = 7.65;

    private LargeInputs() {}

    static void write(Path folder) throws IOException {
        String small = pairs(20_000);
        Files.writeString(folder.resolve("small.tsv"), small);
        Files.writeString(folder.resolve("large.tsv"), pairs(200_000));
        Tsv hub = new Tsv("HUB", "SIM1", "0.9");
        IntStream.rangeClosed(2, 10_000).forEach(i -> hub.row("HUB", "SIM" + i, 0.9));
        Files.writeString(folder.resolve("hub.tsv"), small + hub);
        Tsv clique = new Tsv("SIM1", "K0", "0.9");
        IntStream.range(0, 500).forEach(i -> IntStream.range(0, i).forEach(j -> clique.row("K" + i, "K" + j, 0.9)));
        Files.writeString(folder.resolve("clique.tsv"), small + clique);
        Files.writeString(
                Files.createDirectories(folder.resolve("titin")).resolve("SIM1.cif"),
                cif(Coils.coil(35_000, new Random(1))));
    }

    private static String pairs(int proteins) {
        Network network = Interactome.simulate(proteins, NOISE, 7).network();
        Tsv table = new Tsv("protein_a", "protein_b", "score");
        network.forEachEdge(
                (u, v, arc) -> table.row(network.names().get(u), network.names().get(v), network.strength(arc)));
        Bench.print("%d proteins, %d edges", network.size(), network.edgeCount());
        return table.toString();
    }

    private static String cif(Chain chain) {
        StringBuilder text = new StringBuilder("data_coil\nloop_\n");
        Stream.of(
                        "group_PDB",
                        "type_symbol",
                        "label_atom_id",
                        "label_comp_id",
                        "label_asym_id",
                        "label_seq_id",
                        "Cartn_x",
                        "Cartn_y",
                        "Cartn_z")
                .forEach(column -> text.append("_atom_site.").append(column).append('\n'));
        float[] xyz = chain.coordinates();
        for (int i = 0; i < chain.length(); i++) {
            text.append(String.format(
                    Locale.ROOT,
                    "ATOM C CA %s A %d %.3f %.3f %.3f%n",
                    AminoAcids.code(chain.sequence().charAt(i)),
                    i + 1,
                    xyz[3 * i],
                    xyz[3 * i + 1],
                    xyz[3 * i + 2]));
        }
        return text.toString();
    }
}
