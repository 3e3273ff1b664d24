package org.pcipg.internal.calling.evidence;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.pcipg.calling.Coefficients;

/**
 * The features with which one {@link Stage} judges its rows.
 *
 * @param own those that the network itself gives
 * @param added those of each source of evidence, by its name
 */
public record Clues(Stage stage, Features own, Map<String, Features> added) {
    /**
     * Returns the network's logits, plus what each source adds to the rows that it knows about. Where several know, their
     * mix has terms too, which take back what they would count twice.
     */
    public float[] logits(Coefficients coefficients) {
        float[] logits = own.logits(requireNonNull(coefficients.stages().get(stage.label())));
        for (List<String> mix : mixes(added.keySet())) {
            Map<String, Double> terms = coefficients.stages().get(stage.label(mix));
            float[] more = terms == null ? new float[0] : with(mix).logits(terms);
            for (int row = 0; row < more.length; row++) {
                logits[row] += Float.isNaN(more[row]) ? 0 : more[row];
            }
        }
        return logits;
    }

    /** Returns the network's features and those of some sources. */
    public Features with(List<String> sources) {
        return sources.stream().map(source -> requireNonNull(added.get(source))).reduce(own, Features::and);
    }

    /** Returns every choice of one or more sources, each in the order of their names, and after all of its parts. */
    public static List<List<String>> mixes(Collection<String> sources) {
        List<String> sorted = sources.stream().sorted().toList();
        return IntStream.range(1, 1 << sorted.size())
                .mapToObj(bits -> IntStream.range(0, sorted.size())
                        .filter(i -> (bits >> i & 1) == 1)
                        .mapToObj(sorted::get)
                        .toList())
                .toList();
    }
}
