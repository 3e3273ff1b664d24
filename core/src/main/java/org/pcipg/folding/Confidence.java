package org.pcipg.folding;

/**
 * How sure a program was of its top-ranked model.
 *
 * @param iptm of how the chains lie against each other
 * @param ptm of the whole
 */
record Confidence(String program, double iptm, double ptm) {
    static final Confidence NONE = new Confidence("", Double.NaN, Double.NaN);

    boolean isKnown() {
        return !Double.isNaN(iptm);
    }
}
