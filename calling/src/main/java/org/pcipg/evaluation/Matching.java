package org.pcipg.evaluation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The heaviest one-to-one matching of predictions to reference complexes, by the Hungarian method. Each prediction in
 * turn may displace a chain of others. Contested complexes rise in price, which keeps later searches short.
 */
final class Matching {
    /** A prediction takes a complex, having lost its own by the move before. The loss is that of the whole chain. */
    private record Move(
            int prediction,
            int complex,
            double weight,
            double loss,
            @Nullable Move before) {}

    /** The complexes that one prediction matches. */
    record Choices(int[] complexes, double[] affinities) {}

    /** The affinity of the heaviest matching, and the size of the largest. */
    record Totals(double heaviest, double largest) {}

    private final List<Choices> matches;

    // By complex: who holds it, with which weight, its price, and the least loss at which this search has reached it.
    private final int[] holder;
    private final double[] held;
    private final double[] price;
    private final double[] reached;

    private Matching(List<Choices> matches, int complexes) {
        this.matches = matches;
        holder = new int[complexes];
        held = new double[complexes];
        price = new double[complexes];
        reached = new double[complexes];
    }

    /** The largest matching is the heaviest when every match weighs 1, and its search starts from the other's pairs. */
    static Totals of(List<Choices> matches, int complexes) {
        Matching matching = new Matching(matches, complexes);
        IntStream.range(0, matches.size()).forEach(prediction -> matching.add(prediction, true));
        double heaviest = Arrays.stream(matching.held).sum();
        BitSet paired = new BitSet();
        IntStream.range(0, complexes).filter(c -> matching.held[c] > 0).forEach(c -> paired.set(matching.holder[c]));
        Arrays.setAll(matching.held, c -> Math.signum(matching.held[c]));
        Arrays.fill(matching.price, 0);
        IntStream.range(0, matches.size()).filter(p -> !paired.get(p)).forEach(p -> matching.add(p, false));
        return new Totals(heaviest, Arrays.stream(matching.held).sum());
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
                double loss = base + price[complex] - gain;
                if (loss < least && loss < reached[complex] && floor < reached[complex]) {
                    loss = Math.max(loss, floor);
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
            do {
                move = queue.poll();
            } while (move != null && move.loss > reached[move.complex]);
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
