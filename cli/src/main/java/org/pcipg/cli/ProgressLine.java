package org.pcipg.cli;

import java.io.PrintWriter;
import java.util.function.LongSupplier;
import org.pcipg.io.Progress;

/** Progress with the time left: one line redrawn on a terminal, and a plain line now and then elsewhere. */
final class ProgressLine implements Progress {
    private static final long REDRAW_NANOS = 100_000_000L;
    private static final long LOG_NANOS = 15_000_000_000L;
    private static final int BAR = 24;

    private final PrintWriter err;
    private final boolean terminal;
    private final LongSupplier clock;
    private String stage = "";
    private long started;
    private int doneAtStart;
    private long shown;

    ProgressLine(PrintWriter err, boolean terminal, LongSupplier clock) {
        this.err = err;
        this.terminal = terminal;
        this.clock = clock;
    }

    /** Java 22 to 24 have a console even when output is redirected, so the scripts' own test comes first. */
    @SuppressWarnings("SystemConsoleNull")
    static boolean onTerminal() {
        String told = System.getProperty("pcipg.terminal");
        int java = Runtime.version().feature();
        return told != null ? told.equals("true") : (java < 22 || java > 24) && System.console() != null;
    }

    @Override
    public void step(String name, int done, int total) {
        long now = clock.getAsLong();
        if (!name.equals(stage) || done == 0) {
            stage = name;
            started = now;
            doneAtStart = done;
        } else if (done < total && now - shown < (terminal ? REDRAW_NANOS : LOG_NANOS)) {
            return;
        }
        shown = now;
        String status = done + "/" + total;
        if (done == total) {
            status += ", took " + time(now - started);
        } else if (done > doneAtStart) {
            status += ", " + time((now - started) / (done - doneAtStart) * (total - done)) + " left";
        }
        if (terminal) {
            int filled = total == 0 ? BAR : (int) ((long) BAR * done / total);
            err.printf(
                    "\r%s [%s%s] %-32s%s",
                    name, "#".repeat(filled), ".".repeat(BAR - filled), status, done == total ? "\n" : "");
        } else {
            err.println(name + " " + status);
        }
        err.flush();
    }

    static String time(long nanos) {
        long tenths = Math.round(nanos / 1e8);
        if (tenths < 600) {
            return tenths / 10 + "." + tenths % 10 + " s";
        }
        long minutes = tenths / 600;
        return minutes < 60
                ? minutes + " min " + tenths / 10 % 60 + " s"
                : minutes / 60 + " h " + minutes % 60 + " min";
    }
}
