package org.pcipg.evaluation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The heaviest one-to-one matching of predictions to reference complexes, by the Hungarian method. Each prediction in
 * turn may displace a chain of others. Contested complexes rise in price, which keeps later searches short.
 * By complex, the arrays say who holds it, with which weight, its price, and the least loss at which a search has reached it.
 */
record Matching(List<Matching.Choices> matches, int[] holder, double[] held, double[] price, double[] reached) {
    /** A prediction takes a complex, having lost its own by the move before. The loss is that of the whole chain. */
    private record Move(
            int prediction,
            int complex,
            double weight,
            double loss,
            @Nullable Move before) {}

    /** The complexes that one prediction matches. */
    record Choices(int[] complexes, double[] affinities) {}

    static Matching heaviest(List<Choices> matches, int n) {
        Matching matching = new Matching(matches, new int[n], new double[n], new double[n], new double[n]);
        IntStream.range(0, matches.size()).forEach(prediction -> matching.add(prediction, true));
        return matching;
    }

    /** Returns the matching with the most pairs, each of weight 1. Its search starts from this one's pairs. */
    Matching largest() {
        double[] ones = Arrays.stream(held).map(Math::signum).toArray();
        Matching matching = new Matching(matches, holder.clone(), ones, new double[held.length], reached);
        boolean[] paired = new boolean[matches.size()];
        IntStream.range(0, held.length).filter(c -> held[c] > 0).forEach(c -> paired[holder[c]] = true);
        IntStream.range(0, paired.length).filter(p -> !paired[p]).forEach(p -> matching.add(p, false));
        return matching;
    }

    double weight() {
        return Arrays.stream(held).sum();
    }

    /** Dijkstra's search for the best chain. It ends at a free complex, or at one whose holder then goes without. */
    private void add(int newcomer, boolean weighted) {
        PriorityQueue<Move> queue = new PriorityQueue<>(Comparator.comparingDouble(Move::loss));
        List<Move> tried = new ArrayList<>();
        Move last = null;
        double least = 0;
        Move move = null;
        do {
            int prediction = move == null ? newcomer : holder[move.complex];
            double base = move == null ? 0 : move.loss + held[move.complex] - price[move.complex];
            double floor = move == null ? Double.NEGATIVE_INFINITY : move.loss; // lest rounding reopen a complex
            Choices choices = matches.get(prediction);
            for (int i = 0; i < choices.complexes.length; i++) {
                int complex = choices.complexes[i];
                double gain = weighted ? choices.affinities[i] : 1;
                double loss = Math.max(floor, base + price[complex] - gain);
                if (loss < least && loss < reached[complex]) {
                    Move next = new Move(prediction, complex, gain, loss, move);
                    reached[complex] = loss;
                    tried.add(next);
                    queue.add(next);
                    double ended = loss + Math.max(0, held[complex] - price[complex]);
                    if (ended < least) {
                        least = ended;
                        last = next;
                    }
                }
            }
            move = queue.poll();
        } while (move != null && move.loss < least);
        for (Move each : tried) {
            price[each.complex] += Math.max(0, least - reached[each.complex]);
            reached[each.complex] = 0;
        }
        for (; last != null; last = last.before) {
            holder[last.complex] = last.prediction;
            held[last.complex] = last.weight;
        }
    }
}
