package org.pcipg.parallel;

import java.util.concurrent.CancellationException;

/** How every long call is stopped: by interrupting the thread that made it. */
public final class Cancellation {
    private Cancellation() {}

    /**
     * Stops the work if this thread has been interrupted, and leaves it marked so. {@link Workers} checks before each
     * task, so only a long loop outside it needs to.
     *
     * @throws CancellationException if it has
     */
    public static void check() {
        if (Thread.currentThread().isInterrupted()) {
            throw exception();
        }
    }

    static CancellationException exception() {
        return new CancellationException("interrupted");
    }
}
