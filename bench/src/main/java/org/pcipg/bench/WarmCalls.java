package org.pcipg.bench;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.DoubleStream;
import org.pcipg.Pcipg;
import org.pcipg.network.Network;

/** Times the library's calls in a JVM that has made them before. */
final class WarmCalls {
    private static final int ROUNDS = 15;

    private WarmCalls() {}

    static void run(List<Path> networks) {
        Bench.header("Network | Seconds to read | From file to list | With stability and forms");
        for (Path file : networks) {
            Bench.row(
                    file.getFileName(),
                    median(() -> Network.read(file)),
                    median(() -> new Pcipg().predict(Network.read(file)).sets()),
                    median(() -> {
                        var prediction = new Pcipg().predict(Network.read(file));
                        prediction.calls().reruns();
                        prediction.forms();
                    }));
        }
    }

    private static double median(Runnable call) {
        DoubleStream laps = DoubleStream.generate(() -> {
            long start = System.nanoTime();
            call.run();
            return (System.nanoTime() - start) / 1e9;
        });
        return laps.limit(ROUNDS).sorted().toArray()[ROUNDS / 2];
    }
}
