package org.pcipg.statistics;

import java.util.Arrays;

/** Keeps the best few of what it is offered. A tie goes to the earlier offer. */
public final class Podium {
    private final int[] entries;
    private final double[] scores;
    private int filled;

    public Podium(int places) {
        entries = new int[places];
        scores = new double[places];
    }

    public void offer(int entry, double score) {
        if (score <= bar()) {
            return;
        }
        filled = Math.min(entries.length, filled + 1);
        int place = filled - 1;
        for (; place > 0 && scores[place - 1] < score; place--) {
            entries[place] = entries[place - 1];
            scores[place] = scores[place - 1];
        }
        entries[place] = entry;
        scores[place] = score;
    }

    /** The score that an offer must beat. */
    public double bar() {
        return filled < entries.length ? Double.NEGATIVE_INFINITY : scores[filled - 1];
    }

    /** Returns them best first. */
    public int[] entries() {
        return Arrays.copyOf(entries, filled);
    }
}
