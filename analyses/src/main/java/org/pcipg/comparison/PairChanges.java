package org.pcipg.comparison;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.pcipg.comparison.Comparison.Change;
import org.pcipg.comparison.Recurrence.Batch;
import org.pcipg.comparison.Trials.Trial;

/** Compares two networks. Losses are the baseline's pairs that the other condition did not see again, and gains the reverse. */
final class PairChanges implements Measurements {
    /** The most of its expected pairs that is there where a protein or a complex is gone, and where a complex is rewired. */
    private static final double GONE = 0.25;

    private static final double APART = 0.9;

    /** Some trials, how many were seen again, and the same with the pairs that only the second network has. */
    private record Tally(List<Trial> trials, int again, int there, double expected, Surprise surprise) {
        /** Sameness takes more than half of the pairs again, however shallow the second network is. */
        boolean isInDoubt() {
            return (!trials.isEmpty() && 2 * there <= trials.size()) || surprise.pValue() < 0.05;
        }
    }

    /** One direction of the comparison, with its words for pairs that went and for pairs that only faded. */
    private record Way(Trials trials, Recurrence recurrence, Change gone, Change faded) {
        /** A protein is judged by the baits that brought it down. Where those are unknown, all its pairs count. */
        Tally ofProtein(int u, Way back) {
            Predicate<Trial> asPrey = trial -> !trials.byBait || trial.prey() == u;
            List<Trial> own = trials.of(u, asPrey);
            int added = back.trials.of(u, asPrey.and(trial -> !trial.present())).size();
            List<Batch> batches = recurrence.batches(own, u, Set.of(u), recurrence.chancesWithout(own));
            return tally(own, added, batches, GONE);
        }

        /** Returns each member's tally, and then the whole complex's. */
        List<Tally> ofComplex(List<Integer> members, int bait) {
            Set<Integer> set = new HashSet<>(members);
            set.remove(-1);
            BiPredicate<Integer, Integer> counts = (u, v) ->
                    set.contains(u) && set.contains(v) && (bait < 0 || u == bait || (!trials.byBait && v == bait));
            Predicate<Trial> within = trial -> counts.test(trial.bait(), trial.prey());
            List<Trial> touching = new ArrayList<>();
            set.forEach(u -> touching.addAll(trials.of(u, trial -> trial.bait() == u || !set.contains(trial.bait()))));
            List<Trial> all = touching.stream().filter(within).toList();
            double[] chances = recurrence.chancesWithout(touching);
            BiPredicate<Integer, Integer> isNew = counts.and((u, v) -> Double.isInfinite(trials.ratio(u, v)));
            List<Tally> tallies = new ArrayList<>();
            int ends = 0;
            for (int u : members) {
                int added = 0;
                for (int v : set) {
                    added += (isNew.test(u, v) ? 1 : 0) + (trials.byBait && isNew.test(v, u) ? 1 : 0);
                }
                List<Trial> own = trials.of(u, within);
                tallies.add(tally(own, added, recurrence.batches(own, u, set, chances), GONE));
                ends += added;
            }
            tallies.add(tally(all, ends / 2, recurrence.batches(all, -1, set, chances), APART));
            return tallies;
        }

        private Tally tally(List<Trial> some, int added, List<Batch> batches, double share) {
            int there = Recurrence.again(some) + added;
            double expected =
                    batches.stream().mapToDouble(b -> b.size() * b.chance()).sum();
            double[] tail = Recurrence.upTo(batches, (int) (share * expected));
            Arrays.setAll(tail, k -> share == APART ? tail[k] : Math.max(tail[k], recurrence.leftOut));
            long present = some.stream().filter(Trial::present).count() + added;
            Change change = 2 * present > expected + there ? faded : present > GONE * expected ? Change.REWIRED : gone;
            double p = there < tail.length ? tail[there] : 1;
            List<Double> attainable = DoubleStream.of(tail).boxed().toList();
            return new Tally(some, there - added, there, expected, new Surprise(change, p, attainable));
        }
    }

    private final Way losses;
    private final Way gains;

    PairChanges(Roll roll) {
        Trials forth = new Trials(roll, roll.baseline(), roll.other());
        Trials back = new Trials(roll, roll.other(), roll.baseline());
        losses = new Way(forth, new Recurrence(forth, roll.names().size()), Change.LOST, Change.LESS);
        gains = new Way(back, new Recurrence(back, roll.names().size()), Change.GAINED, Change.MORE);
    }

    @Override
    public Finding ofProtein(int protein) {
        return finding(losses.ofProtein(protein, gains), gains.ofProtein(protein, losses));
    }

    @Override
    public Outcome ofComplex(List<Integer> members, int bait) {
        List<Tally> lost = losses.ofComplex(members, bait);
        List<Tally> gained = gains.ofComplex(members, bait);
        int size = members.size();
        List<Finding> all = IntStream.rangeClosed(0, size)
                .mapToObj(i -> finding(lost.get(i), gained.get(i)))
                .toList();
        Tally whole = (all.get(size).fell() ? lost : gained).get(size);
        return new Outcome(all.get(size), all.subList(0, size), parts(whole.trials));
    }

    /** Returns the groups that are joined by pairs which were seen again. */
    private static List<Set<Integer>> parts(List<Trial> trials) {
        List<Set<Integer>> parts = new ArrayList<>();
        for (Trial trial : trials.stream().filter(Trial::again).toList()) {
            Set<Integer> joined = new TreeSet<>(List.of(trial.bait(), trial.prey()));
            Predicate<Set<Integer>> touches = part -> part.contains(trial.bait()) || part.contains(trial.prey());
            parts.stream().filter(touches).forEach(joined::addAll);
            parts.removeIf(touches);
            parts.add(joined);
        }
        return parts;
    }

    private static Finding finding(Tally loss, Tally gain) {
        Change unchanged = loss.again > 0 && gain.again > 0 ? Change.SHARED : Change.NOT_MEASURED;
        Change otherwise = loss.isInDoubt() || gain.isInDoubt() ? Change.UNCLEAR : unchanged;
        double surer = gain.surprise.pValue() - loss.surprise.pValue();
        boolean fell = surer == 0 ? loss.trials.size() - loss.again > gain.trials.size() - gain.again : surer > 0;
        Pairs pairs = new Pairs(gain.there, gain.expected, loss.there, loss.expected);
        return new Finding(List.of(loss.surprise, gain.surprise), otherwise, fell, pairs, Travel.NONE);
    }
}
