package org.pcipg.bench;

import java.io.IOException;
import java.io.Reader;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.pcipg.Pcipg;
import org.pcipg.experiments.Data;
import org.pcipg.network.Network;
import org.pcipg.run.Complex;

/** Races ClusterONE inside one warm JVM, from a file to a list, through each tool's Java API. */
final class WarmRace {
    private static final int ROUNDS = 9;

    private final ClassLoader rival;

    private WarmRace(ClassLoader rival) {
        this.rival = rival;
    }

    /** ClusterONE is under the GPL, so it is loaded from where the material has it. */
    static void run(Path material) throws IOException {
        URL jar = material.resolve("tools/clusterone/clusterone.jar").toUri().toURL();
        try (URLClassLoader loader = new URLClassLoader(new URL[] {jar})) {
            WarmRace race = new WarmRace(loader);
            List<Path> files = Data.ALL.stream()
                    .map(name -> material.resolve("data/networks/" + name + ".tsv"))
                    .toList();
            files.forEach(file -> race.milliseconds(file, 3));
            Bench.header("Warm, in ms | ClusterONE | The list | Ratio | With stability | Ratio");
            for (Path file : files) {
                double[] ms = race.milliseconds(file, ROUNDS);
                Bench.print(
                        "| %s | %.0f | %.0f | %.2f | %.0f | %.2f |",
                        file.getFileName(), ms[0], ms[1], ms[1] / ms[0], ms[2], ms[2] / ms[0]);
            }
        }
    }

    /** The runners take turns, and each gets its median. */
    private double[] milliseconds(Path file, int rounds) {
        List<Runnable> runners = List.of(
                () -> clusterOne(file),
                () -> new Pcipg().predict(Network.read(file)).complexes(),
                () -> new Pcipg().predict(Network.read(file)).complexes().forEach(Complex::stability));
        return Laps.medians(runners, rounds).map(seconds -> 1000 * seconds).toArray();
    }

    private void clusterOne(Path file) {
        try (Reader text = Files.newBufferedReader(file)) {
            Object reader = make("uk.ac.rhul.cs.cl1.io.EdgeListReader");
            Object graph =
                    reader.getClass().getMethod("readGraph", Reader.class).invoke(reader, text);
            Object algorithm = make("uk.ac.rhul.cs.cl1.ClusterONE");
            algorithm.getClass().getMethod("runOnGraph", graph.getClass()).invoke(algorithm, graph);
        } catch (IOException | ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    private Object make(String type) throws ReflectiveOperationException {
        return rival.loadClass(type).getConstructor().newInstance();
    }
}
