package org.pcipg.cli;

import java.io.PrintWriter;
import java.util.Timer;
import java.util.TimerTask;
import java.util.function.LongSupplier;
import org.pcipg.io.Progress;

/**
 * Progress with the time left: one line redrawn on a terminal, and a plain line now and then elsewhere. A stage that is
 * over within a second is not shown. One without steps shows the time that it has taken.
 */
final class ProgressLine implements Progress {
    private static final long SILENT_NANOS = 1_000_000_000L;
    private static final long REDRAW_NANOS = 100_000_000L;
    private static final long LOG_NANOS = 15_000_000_000L;
    private static final int BAR = 24;
    private static final String UNNAMED = "Working";

    private final PrintWriter err;
    private final boolean terminal;
    private final LongSupplier clock;
    private String stage = UNNAMED;
    private long started;
    private int doneAtStart;
    private int done;
    private int total;
    private long stepped;
    private boolean visible;
    private long shown;

    /** The length of the line that stands unfinished on the terminal. */
    private int drawn;

    ProgressLine(PrintWriter err, boolean terminal, LongSupplier clock) {
        this.err = err;
        this.terminal = terminal;
        this.clock = clock;
        started = clock.getAsLong();
    }

    /** Java 22 to 24 have a console even when output is redirected, so the scripts' own test comes first. */
    @SuppressWarnings("SystemConsoleNull")
    static boolean onTerminal() {
        String told = System.getProperty("pcipg.terminal");
        int java = Runtime.version().feature();
        return told != null ? told.equals("true") : (java < 22 || java > 24) && System.console() != null;
    }

    /** Keeps the line moving between steps, until the timer is cancelled. */
    Timer keepAlive() {
        Timer timer = new Timer("pcipg-progress", true);
        timer.schedule(
                new TimerTask() {
                    @Override
                    public void run() {
                        tick();
                    }
                },
                500,
                200);
        return timer;
    }

    /** Starts a stage that has no steps. */
    synchronized void begin(String name) {
        erase();
        stage = name;
        started = clock.getAsLong();
        doneAtStart = done = total = 0;
        visible = false;
    }

    @Override
    public synchronized void step(String name, int steps, int of) {
        if (!name.equals(stage) || steps == 0) {
            begin(name);
            doneAtStart = steps;
        }
        done = steps;
        total = of;
        stepped = clock.getAsLong();
        if (done < total) {
            tick();
            return;
        }
        if (visible || stepped - started >= SILENT_NANOS) {
            show(done + "/" + total + ", took " + time(stepped - started));
            err.print(terminal ? "\n" : "");
            err.flush();
            drawn = 0;
        }
        begin(UNNAMED);
    }

    synchronized void tick() {
        long now = clock.getAsLong();
        if (visible ? now - shown < (terminal ? REDRAW_NANOS : LOG_NANOS) : now - started < SILENT_NANOS) {
            return;
        }
        visible = true;
        shown = now;
        long left =
                done > doneAtStart ? (stepped - started) / (done - doneAtStart) * (total - done) + stepped - now : 0;
        show((total > 0 ? done + "/" + total + ", " : "")
                + (left > 0 ? time(left) + " left" : time(now - started) + " so far"));
    }

    private void show(String status) {
        if (terminal) {
            int filled = total == 0 ? 0 : (int) ((long) BAR * done / total);
            String line =
                    stage + (total == 0 ? ", " : " [" + "#".repeat(filled) + ".".repeat(BAR - filled) + "] ") + status;
            err.print("\r" + line + " ".repeat(Math.max(0, drawn - line.length())));
            drawn = line.length();
        } else {
            err.println(stage + (total == 0 ? ", " : " ") + status);
        }
        err.flush();
    }

    /** Writes other text, in the line's place. */
    synchronized void interrupt(Runnable writing) {
        erase();
        writing.run();
    }

    private void erase() {
        if (drawn > 0) {
            err.print("\r" + " ".repeat(drawn) + "\r");
            err.flush();
            drawn = 0;
        }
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
