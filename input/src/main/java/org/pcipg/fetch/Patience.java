package org.pcipg.fetch;

import java.time.Duration;

/**
 * How gently services are asked, and how long they are waited for.
 *
 * @param gap the least time between two requests to one host
 * @param firstWait the time before the first retry, which doubles for each later one
 * @param silence how long a server may send nothing, before or within its reply
 */
public record Patience(Duration gap, int retries, Duration firstWait, Duration silence) {
    /** Ten requests a second and five retries are what RCSB's own client allows itself. */
    public static final Patience DEFAULT =
            new Patience(Duration.ofMillis(100), 5, Duration.ofSeconds(1), Duration.ofSeconds(60));
}
