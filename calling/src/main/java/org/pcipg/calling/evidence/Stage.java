package org.pcipg.calling.evidence;

import java.util.Locale;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import org.pcipg.calling.Coefficients;

/** The questions that calling asks, in order. One logistic regression answers each. */
public enum Stage {
    /** Whether a pair's ends are in one complex. */
    EDGE,
    /** How nearly a set of three or more is a curated complex: its affinity, if they match. */
    SEED,
    /** Whether a protein in or near a seed belongs to the curated complex that the seed matches. */
    MEMBER,
    /** Whether a finished complex matches a curated one. */
    CONFIDENCE,
    /** Whether a pair on its own matches a curated complex. */
    DIMER;

    /** Its name among the coefficients. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Returns the fitted log-odds of each of a table's rows. */
    public IntToDoubleFunction logits(Features features, Coefficients coefficients) {
        return features.logits(coefficients.stages().getOrDefault(label(), Map.of()));
    }
}
