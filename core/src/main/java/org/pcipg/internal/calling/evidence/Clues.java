package org.pcipg.internal.calling.evidence;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import org.pcipg.calling.Coefficients;

/**
 * The features with which one {@link Stage} judges its rows.
 *
 * @param own those that the network itself gives
 * @param added those of each source of evidence, by its name
 */
public record Clues(Stage stage, Features own, Map<String, Features> added) {
    /** Returns the network's logits, plus what each source adds to the rows that it knows about. */
    public float[] logits(Coefficients coefficients) {
        float[] logits = own.logits(requireNonNull(coefficients.stages().get(stage.label())));
        added.forEach((source, features) -> {
            Map<String, Double> terms = coefficients.stages().get(stage.label(source));
            float[] more = terms == null ? new float[0] : own.and(features).logits(terms);
            for (int row = 0; row < more.length; row++) {
                logits[row] += Float.isNaN(more[row]) ? 0 : more[row];
            }
        });
        return logits;
    }
}
