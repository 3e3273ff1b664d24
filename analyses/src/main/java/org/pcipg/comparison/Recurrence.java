package org.pcipg.comparison;

import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.pcipg.comparison.Trials.Trial;

/**
 * How many trials are seen again if nothing changed. A trial has the chance that the others of its kind had, so a shallower
 * network, or a weak or lonely pair, surprises nobody. The rows of one pull-down come and go together, as a beta-binomial.
 * The trials in question never count towards their own chances, so that more loss cannot explain itself away.
 */
final class Recurrence {
    /** A rare kind is drawn towards all the trials, as if it had so many more. */
    private static final int BORROWED = 20;

    /** Where baits are unknown, so many proteins may vanish for a real cause, and a twentieth may fall. More are noise. */
    private static final int VANISHED = 100;

    /** Some trials that come and go together, with the mean and the weight of the beta distribution of their chance. */
    record Batch(int size, double chance, double weight) {}

    private final Trials trials;
    private final int[] tried = new int[Trials.KINDS];
    private final int[] kept = new int[Trials.KINDS];
    private final double weight;

    /** The least p-value of a protein: the chance that it was a bait which was left out. */
    final double leftOut;

    /** Estimates how alike two rows of one pull-down fare, by the method of moments, as a correlation from 0.02 to 0.5. */
    Recurrence(Trials trials, int proteins) {
        this.trials = trials;
        count(trials.all, 1, tried, kept);
        double[] chances = chancesWithout(List.of());
        List<List<Trial>> groups = IntStream.range(0, proteins)
                .mapToObj(u -> trials.of(u, trial -> !trials.byBait || trial.bait() == u))
                .filter(group -> group.size() > 1)
                .sorted(Comparator.comparing(g -> (again(g) - expected(g, chances)) / Math.sqrt(g.size())))
                .toList();
        double found = 0;
        double most = Double.MIN_NORMAL;
        for (List<Trial> group : groups.subList(trials.byBait ? 0 : groups.size() / 20, groups.size())) {
            double chance = expected(group, chances) / group.size();
            found += Math.pow(again(group) - group.size() * chance, 2) / group.size() - chance * (1 - chance);
            most += chance * (1 - chance) * (group.size() - 1);
        }
        weight = 1 / Math.max(0.02, Math.min(0.5, found / most)) - 1;
        long vanished = groups.stream().filter(group -> again(group) == 0).count();
        leftOut = trials.byBait || vanished <= VANISHED ? 0 : (double) (vanished - VANISHED) / groups.size();
    }

    private static void count(List<Trial> some, int times, int[] tried, int[] kept) {
        some.forEach(trial -> tried[trial.kind()] += times);
        some.forEach(trial -> kept[trial.kind()] += trial.again() ? times : 0);
    }

    static int again(List<Trial> some) {
        return (int) some.stream().filter(Trial::again).count();
    }

    private static double expected(List<Trial> some, double[] chances) {
        return some.stream().mapToDouble(trial -> chances[trial.kind()]).sum();
    }

    /** By kind, the chance of being seen again among all the other trials. */
    double[] chancesWithout(List<Trial> own) {
        int[] others = tried.clone();
        int[] again = kept.clone();
        count(own, -1, others, again);
        double usual = (IntStream.of(again).sum() + 1.0) / (trials.all.size() - own.size() + 2);
        double[] chances = new double[others.length];
        Arrays.setAll(chances, kind -> (again[kind] + BORROWED * usual) / (others[kind] + BORROWED));
        return chances;
    }

    /**
     * A known bait's rows for other preys than these tell how well its pull-down worked. Where baits are unknown, the protein
     * in question may have been the bait of all its pairs. It is -1 for a whole complex.
     */
    List<Batch> batches(List<Trial> some, int protein, Set<Integer> preys, double[] chances) {
        List<Batch> batches = new ArrayList<>();
        Function<Trial, Integer> pulldown = trial -> trials.byBait || protein < 0 ? trial.bait() : protein;
        some.stream().collect(groupingBy(pulldown)).forEach((bait, rows) -> {
            double usual = expected(rows, chances) / rows.size();
            List<Trial> rest = trials.of(bait, t -> trials.byBait && t.bait() == bait && !preys.contains(t.prey()));
            int n = rest.size();
            double seen = Math.max(0, Math.min(n, again(rest) - expected(rest, chances) + usual * n));
            batches.add(new Batch(rows.size(), (weight * usual + seen) / (weight + n), weight + n));
        });
        return batches;
    }

    /** Returns the chance that at most 0, 1, ... {@code most} trials are seen again. */
    static double[] upTo(List<Batch> batches, int most) {
        double[] tail = DoubleStream.generate(() -> 1).limit(most + 1).toArray();
        for (Batch batch : batches) {
            double[] before = tail;
            tail = new double[most + 1];
            double a = batch.chance * batch.weight;
            double b = batch.weight - a;
            DoubleStream misses = IntStream.range(0, batch.size).mapToDouble(i -> (b + i) / (a + b + i));
            double log = misses.map(Math::log).sum();
            for (int k = 0; k <= Math.min(batch.size, most); k++) {
                double chance = Math.exp(log);
                for (int total = k; total <= most; total++) {
                    tail[total] += chance * before[total - k];
                }
                log += Math.log((batch.size - k) / (k + 1.0) * (a + k) / (b + batch.size - k - 1));
            }
        }
        return tail;
    }
}
