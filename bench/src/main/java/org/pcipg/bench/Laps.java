package org.pcipg.bench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** Times jobs in turns, so that a noisy machine slows them alike. */
final class Laps {
    private Laps() {}

    /** Returns each job's median seconds. */
    static DoubleStream medians(List<Runnable> jobs, int rounds) {
        return seconds(jobs, rounds).mapToDouble(laps -> laps[rounds / 2]);
    }

    /** Returns each job's seconds in every round, the fewest first. */
    static Stream<double[]> seconds(List<Runnable> jobs, int rounds) {
        double[][] seconds = new double[jobs.size()][rounds];
        for (int round = 0; round < rounds; round++) {
            for (int job = 0; job < jobs.size(); job++) {
                long start = System.nanoTime();
                jobs.get(job).run();
                seconds[job][round] = (System.nanoTime() - start) / 1e9;
            }
        }
        return Stream.of(seconds).map(laps -> Arrays.stream(laps).sorted().toArray());
    }

    /** Returns a job that runs a command to its end, and drops what it prints. */
    static Runnable command(Object... words) {
        ProcessBuilder command =
                new ProcessBuilder(Stream.of(words).map(String::valueOf).toList()).redirectErrorStream(true);
        return () -> {
            try {
                Process process = command.start();
                byte[] printed = process.getInputStream().readAllBytes();
                if (process.onExit().join().exitValue() != 0) {
                    throw new IOException(
                            command.command() + " failed: " + new String(printed, StandardCharsets.UTF_8));
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        };
    }
}
