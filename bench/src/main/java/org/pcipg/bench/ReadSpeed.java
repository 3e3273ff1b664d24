package org.pcipg.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Random;
import org.pcipg.io.InputFile;
import org.pcipg.io.Table;
import org.pcipg.network.Network;
import org.pcipg.network.NetworkFile;
import org.pcipg.network.NetworkOptions;

/** Seconds to read simulated tables of scored pairs. The first row includes the JIT's warming up, as a user's read does. */
final class ReadSpeed {
    private ReadSpeed() {}

    static void run() {
        for (int rows : new int[] {1_000_000, 500_000, 1_000_000, 2_000_000}) {
            Random random = new Random(rows);
            StringBuilder text = new StringBuilder("protein_a\tprotein_b\tscore\n");
            for (int i = 0; i < rows; i++) {
                text.append("P" + random.nextInt(20_000) + "\tP" + random.nextInt(20_000) + "\t0."
                        + (100 + random.nextInt(900)) + "\n");
            }
            byte[] bytes = text.toString().getBytes(UTF_8);
            long start = System.nanoTime();
            Network network = InputFile.read(
                            "simulated",
                            bytes,
                            InputFile.MAX_BYTES,
                            file -> NetworkFile.read(file, new Table(file), NetworkOptions.DEFAULT))
                    .network();
            Bench.print("%d rows, %d pairs: %.2f s", rows, network.edgeCount(), (System.nanoTime() - start) / 1e9);
        }
    }
}
