package org.pcipg.bench;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import org.pcipg.Pcipg;
import org.pcipg.network.Network;
import org.pcipg.report.Report;
import org.pcipg.run.RunFolder;
import org.pcipg.run.StoredRun;

/** What the report adds to a prediction in a fresh JVM, and its size. */
final class ReportSpeed {
    private ReportSpeed() {}

    static void run(Path network, Path folder) throws IOException {
        ThreadMXBean clock = ManagementFactory.getThreadMXBean();
        StoredRun run = RunFolder.write(new Pcipg().predict(Network.read(network)), folder);
        long start = System.nanoTime();
        long busy = clock.getCurrentThreadCpuTime();
        Path report = Report.write(run);
        Bench.print(
                "report: %.2f s, of which %.2f s on the processor; %.2f MB",
                (System.nanoTime() - start) / 1e9,
                (clock.getCurrentThreadCpuTime() - busy) / 1e9,
                Files.size(report) / 1e6);
    }
}
