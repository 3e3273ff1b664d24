package org.pcipg.network.pairs;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.pcipg.graph.Graph;
import org.pcipg.network.Network;

/**
 * What one bait brought down in one condition.
 *
 * @param condition empty if the bait had none
 * @param scores by prey, the strongest first
 */
public record Pulldown(String bait, String condition, Map<String, Float> scores) {
    /**
     * A prey counts if it is likelier true than not. SAINT gives exactly this score to a prey that one replicate of two
     * had, so the score must lie above it.
     */
    public static final double LIKELY = Math.nextUp(0.5f);

    /** Stands for a score of 0, which no edge can have. Such a protein was seen, and is never a prey. */
    static final float ZERO = Float.MIN_NORMAL;

    /** Returns a network's pull-downs, by bait and then by condition. */
    public static List<Pulldown> of(Network network) {
        Map<String, Network> parts = network.conditions().isEmpty() ? Map.of("", network) : network.conditions();
        List<Pulldown> all = new ArrayList<>();
        parts.forEach((condition, part) -> {
            Graph graph = part.graph();
            for (int bait = 0; bait < part.size(); bait++) {
                Map<String, Float> scores = new LinkedHashMap<>();
                IntStream.range(graph.start(bait), graph.end(bait))
                        .filter(part::pulledDown)
                        .boxed()
                        .sorted(Comparator.comparingDouble(arc -> -part.pulldownScore(arc)))
                        .forEach(arc -> scores.put(part.names().get(graph.target(arc)), part.pulldownScore(arc)));
                if (!scores.isEmpty()) {
                    all.add(new Pulldown(part.names().get(bait), condition, scores));
                }
            }
        });
        all.sort(Comparator.comparing(Pulldown::bait, String.CASE_INSENSITIVE_ORDER));
        return all;
    }

    /** Returns the preys with at least this score, the strongest first. */
    public List<String> preys(double minScore) {
        Predicate<String> counts =
                prey -> scores.getOrDefault(prey, ZERO) >= Math.max((float) minScore, Math.nextUp(ZERO));
        return scores.keySet().stream().filter(counts).toList();
    }
}
