package org.pcipg.network.pairs;

import org.pcipg.io.files.Columns;
import org.pcipg.io.files.Role;

/** Turns a predictor's score into a chance of touching, from the thresholds that its authors give. */
public enum ContactScale {
    /** AlphaFold's manual calls a fold failed below 0.6, and confident above 0.8. */
    IPTM(0.6, 0.8),
    /** A model is acceptable from a pDockQ of 0.23, and confident from 0.5. Unrelated pairs often pass the first. */
    DOCKQ(0.3, 0.5),
    /** SPOC, contact probabilities and other scores that are meant as chances. */
    CHANCE(0.5, 0.9);

    /** No prediction is surer than this, and a pair that is listed without a score is as sure as a confident one. */
    public static final double SUREST = 0.95;

    private static final double CONFIDENT = 0.9;

    private final double even;
    private final double confident;

    ContactScale(double even, double confident) {
        this.even = even;
        this.confident = confident;
    }

    static ContactScale of(Columns columns, int score) {
        return columns.is(score, Role.DOCKQ) ? DOCKQ : columns.is(score, Role.IPTM) ? IPTM : CHANCE;
    }

    public double chance(double score) {
        double odds = Math.pow(CONFIDENT / (1 - CONFIDENT), (score - even) / (confident - even));
        return Double.isNaN(score) ? CONFIDENT : Math.max(1 - SUREST, Math.min(SUREST, odds / (1 + odds)));
    }
}
