package org.pcipg.bench;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.pcipg.Pcipg;
import org.pcipg.network.Network;
import org.pcipg.protein.Chains;

/** Times the default profile's training on one thread and on two, once the JVM is warm. */
final class ThreadSpeed {
    private static final int ROUNDS = 3;

    private ThreadSpeed() {}

    static void run(Path file, @Nullable Path structures) {
        Network network = Network.read(file);
        Chains chains = Chains.read(network, structures, null, 2);
        double[] best = {Double.MAX_VALUE, Double.MAX_VALUE};
        for (int round = 0; round < 2 * ROUNDS; round++) {
            long start = System.nanoTime();
            new Pcipg().threads(1 + round % 2).fit(network, chains);
            best[round % 2] = Math.min(best[round % 2], (System.nanoTime() - start) / 1e9);
        }
        Bench.print(
                "training on %s: %.2f s on one thread, %.2f s on two: %.2f times as fast",
                file.getFileName(), best[0], best[1], best[0] / best[1]);
    }
}
