package org.pcipg.comparison;

import java.util.List;

/** Asks whether the evidence that one condition has for a complex is there again in another. */
interface Recurrence {
    /** A subunit or a complex is gone where at most this share of its expected pairs is there. */
    double GONE = 0.25;

    /** A complex has come apart where at most this share is there. */
    double APART = 0.5;

    /**
     * The pairs of a complex, or those that tie one subunit to it.
     *
     * @param again how many the second condition has, whether or not the first has the same
     * @param expected how many of the first condition's it would have if nothing had changed
     * @param measured whether the second condition could have shown the first one's
     */
    record Tally(int again, double expected, boolean measured, Surprise surprise) {
        boolean atMost(double share) {
            return measured && again <= share * expected;
        }
    }

    /** The tally of a whole complex, and that of each member. */
    record Outcome(Tally whole, List<Tally> subunits) {}

    Outcome of(List<String> members);
}
