package org.pcipg.cli;

import org.pcipg.io.InputException;
import picocli.CommandLine.Option;

/** How many threads to use, for every verb that computes. */
final class Threads {
    private static final int MOST = 1024;

    @Option(
            names = "--threads",
            paramLabel = "N",
            description = "Does not change the result. Default: ${DEFAULT-VALUE}.")
    private int count = Runtime.getRuntime().availableProcessors();

    int count() {
        if (count < 1 || count > MOST) {
            throw new InputException("the number of threads must be from 1 to " + MOST + ", not " + count);
        }
        return count;
    }
}
