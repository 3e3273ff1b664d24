package org.pcipg.bench;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.pcipg.internal.model.sites.SiteEncoder;
import org.pcipg.protein.Chain;
import org.pcipg.protein.Structure;

/** Seconds of one thread's processor time to read and to score the yeast structures. The first round includes the JIT's warming up. */
final class SiteSpeed {
    private SiteSpeed() {}

    static void run(Path data) {
        List<Path> files = Bench.structures(data.resolve("structures/yeast-ca"));
        List<Chain> models = new ArrayList<>();
        for (int round = 1; round <= 5; round++) {
            models.clear();
            double reading = seconds(() ->
                    files.forEach(file -> models.addAll(Structure.read(file).chains())));
            double scoring = seconds(() -> {
                SiteEncoder encoder = SiteEncoder.shipped();
                models.forEach(encoder::encode);
            });
            Bench.print(
                    "%d structures: read in %.2f s, scored in %.2f s, ratio %.2f",
                    files.size(), reading, scoring, scoring / reading);
        }
        SiteEncoder encoder = SiteEncoder.shipped();
        for (int length : new int[] {3_500, 35_000, 100_000}) {
            Chain chain = strung(models, length);
            Bench.print("one chain of %d residues: %.3f s", length, seconds(() -> encoder.encode(chain)));
        }
    }

    /** Sets the models in a row, as titin has its domains. */
    private static Chain strung(List<Chain> models, int length) {
        StringBuilder sequence = new StringBuilder();
        float[] xyz = new float[3 * length];
        for (int m = 0; sequence.length() < length; m++) {
            float[] own = models.get(m).coordinates();
            for (int k = 0; k < own.length && 3 * sequence.length() + k < xyz.length; k++) {
                xyz[3 * sequence.length() + k] = own[k] + (k % 3 == 0 ? 150 * m : 0);
            }
            sequence.append(models.get(m).sequence());
        }
        return new Chain(
                "A",
                sequence.substring(0, length),
                IntStream.rangeClosed(1, length).toArray(),
                " ".repeat(length),
                xyz);
    }

    private static double seconds(Runnable work) {
        ThreadMXBean clock = ManagementFactory.getThreadMXBean();
        long start = clock.getCurrentThreadCpuTime();
        work.run();
        return (clock.getCurrentThreadCpuTime() - start) / 1e9;
    }
}
