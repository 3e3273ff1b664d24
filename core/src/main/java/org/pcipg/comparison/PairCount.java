package org.pcipg.comparison;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;
import org.pcipg.comparison.Trials.Trial;

/**
 * How many of some pairs are seen again if nothing changed. Each is there with its usual chance, unless one of its ends
 * was out of sight, which takes all of that end's pairs at once.
 *
 * @param hidden by end, the chance that it was out of sight
 */
record PairCount(List<Trial> pairs, ToDoubleFunction<Trial> usual, IntToDoubleFunction hidden) {
    /** Every way for so many ends to be in or out of sight is summed. The rest count by their means. */
    private static final int SUMMED = 6;

    /** Returns the chance of at most 0, 1, ... {@code most} of the pairs. */
    double[] upTo(int most) {
        List<Integer> summed = weightiest();
        int[] needs = new int[pairs.size()];
        double[] chances = new double[pairs.size()];
        for (int i = 0; i < needs.length; i++) {
            chances[i] = usual.applyAsDouble(pairs.get(i));
            for (int end : List.of(pairs.get(i).first(), pairs.get(i).second())) {
                int place = summed.indexOf(end);
                needs[i] |= place < 0 ? 0 : 1 << place;
                chances[i] *= place < 0 ? 1 - hidden.applyAsDouble(end) : 1;
            }
        }
        double[] tail = new double[most + 1];
        for (int out = 0; out < 1 << summed.size(); out++) {
            double weight = 1;
            for (int place = 0; place < summed.size(); place++) {
                double chance = hidden.applyAsDouble(summed.get(place));
                weight *= (out >> place & 1) == 1 ? chance : 1 - chance;
            }
            int inSight = 0;
            double expected = 0;
            for (int i = 0; i < needs.length; i++) {
                if ((needs[i] & out) == 0) {
                    inSight++;
                    expected += chances[i];
                }
            }
            addBinomial(tail, inSight, expected / inSight, weight);
        }
        return tail;
    }

    /** The ends that are expected to hide the most pairs. An end with one pair is summed exactly by its mean. */
    private List<Integer> weightiest() {
        Map<Integer, Integer> counts = new TreeMap<>();
        for (Trial pair : pairs) {
            counts.merge(pair.first(), 1, Integer::sum);
            counts.merge(pair.second(), 1, Integer::sum);
        }
        return counts.entrySet().stream()
                .filter(end -> end.getValue() > 1)
                .sorted(Comparator.comparingDouble(
                        end -> -hidden.applyAsDouble(end.getKey()) * end.getValue() * end.getValue()))
                .limit(SUMMED)
                .map(Map.Entry::getKey)
                .toList();
    }

    /** Unequal chances have thinner tails than a binomial with their mean (Hoeffding 1956), so this errs safely. */
    private static void addBinomial(double[] tail, int pairs, double chance, double weight) {
        double log = pairs * Math.log1p(-chance);
        double sum = 0;
        for (int k = 0; k < tail.length; k++) {
            sum = k >= pairs ? 1 : sum + Math.exp(log);
            tail[k] += weight * sum;
            log += Math.log((pairs - k) / (k + 1.0) * chance / (1 - chance));
        }
    }
}
