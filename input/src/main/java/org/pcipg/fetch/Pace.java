package org.pcipg.fetch;

import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;

/** Spaces out the requests to each host, whichever threads make them. */
final class Pace {
    private final long gap;

    /** When each host may next be asked, by {@link System#nanoTime}. */
    private final Map<String, Long> free = new ConcurrentHashMap<>();

    Pace(Duration gap) {
        this.gap = gap.toNanos();
    }

    void awaitTurn(String host) throws InterruptedException {
        long now = System.nanoTime();
        long turn = free.merge(host, now + gap, (booked, soonest) -> Math.max(booked + gap, soonest)) - gap;
        TimeUnit.NANOSECONDS.sleep(turn - now);
    }

    /** Gives no new turn at this host for a while. */
    void pause(String host, Duration wait) {
        free.merge(host, System.nanoTime() + wait.toNanos(), Math::max);
    }
}
