package org.pcipg.internal.calling.evidence;

import java.util.List;
import java.util.Locale;

/** The questions that calling asks, in order. A logistic regression answers each. */
public enum Stage {
    /** Whether an edge's ends are in one complex. */
    EDGE,
    /** How nearly a set of three or more is a curated complex: its affinity, if they match. */
    COMPLEX,
    /** Whether a protein in or near a seed belongs to the curated complex that the seed matches. */
    MEMBER,
    /** Whether a finished complex matches a curated one. */
    SELECTED,
    /** Whether a pair matches a curated complex. */
    DIMER;

    /** Its name among the coefficients. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The name of what a source of evidence, or a mix of them, adds to it. */
    public String label(List<String> evidence) {
        return label() + "+" + String.join("+", evidence);
    }
}
