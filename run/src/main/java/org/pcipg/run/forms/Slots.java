package org.pcipg.run.forms;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pcipg.calling.results.Grounds;
import org.pcipg.calling.study.Study;
import org.pcipg.protein.Chains;
import org.pcipg.protein.structure.Words;

/**
 * Finds the subunits that stand in for each other: paralogues with the same partners, or rivals for one site, that stay apart.
 * A link between two may come of shared peptides or a bait in excess, so it counts only if the same baits bring both down.
 */
record Slots(Study study, Chains chains, Grounds grounds, int[] members) {
    /** The share of five-letter words that close paralogues have in common. The subunits of rings, such as MCM, have fewer. */
    private static final double CLOSE = 0.09;

    /** The share that is enough if the pair was tested and not found. */
    private static final double DISTANT = 0.05;

    /** Proteins come down together if this share of the baits that found either found both. */
    private static final double TOGETHER = 0.3;

    /** Each protein, from the member that most others brought down, joins the first slot for most of which it can stand in. */
    List<int[]> find(int[] nearMisses) {
        Comparator<Integer> order =
                Comparator.comparingLong(u -> -baitsOf(u).filter(this::isMember).count());
        List<List<Integer>> slots = new ArrayList<>();
        for (int u : Stream.of(members, nearMisses)
                .flatMap(some -> Arrays.stream(some).boxed().sorted(order))
                .toList()) {
            Words words = words(u);
            Predicate<Integer> fits = v -> areKin(u, v, words) || (clash(u, v) && stayApart(u, v));
            slots.stream()
                    .filter(slot -> isMember(slot.get(0))
                            && 2 * slot.stream().filter(fits).count() > slot.size())
                    .findFirst()
                    .ifPresentOrElse(slot -> slot.add(u), () -> slots.add(new ArrayList<>(List.of(u))));
        }
        return slots.stream()
                .filter(slot -> slot.size() > 1)
                .map(slot -> slot.stream().mapToInt(u -> u).toArray())
                .toList();
    }

    /** They need two shared partners. A relative that is linked to both is no partner, but the sign of a ring. */
    private boolean areKin(int u, int v, Words words) {
        double likeness = likeness(u, v, words);
        if (likeness < DISTANT) {
            return false;
        }
        Words others = words(v);
        IntPredicate isRelative =
                w -> 2 * Math.min(likeness(u, w, words), likeness(v, w, others)) >= Math.min(CLOSE, likeness);
        int[] partners =
                Arrays.stream(members).filter(w -> linked(u, w) && linked(v, w)).toArray();
        long relatives = Arrays.stream(partners).filter(isRelative).count();
        return partners.length - relatives >= 2
                && (likeness >= CLOSE ? stayApart(u, v) : relatives == 0 && !linked(u, v) && study.tested(u, v));
    }

    /** Proteins that fill one place in a template are close paralogues, whatever their words say. */
    private double likeness(int u, int v, Words words) {
        return Math.max(words.likenessTo(chains.list().get(v).sequence()), grounds.shareAPlace(u, v) ? CLOSE : 0);
    }

    private Words words(int protein) {
        return new Words(chains.list().get(protein).sequence());
    }

    private boolean clash(int u, int v) {
        return Arrays.stream(grounds.contacts().clashes(u, v)).anyMatch(this::isMember)
                && !grounds.contacts().touch(u, v);
    }

    private boolean stayApart(int u, int v) {
        int[] baits = IntStream.concat(baitsOf(u), baitsOf(v))
                .filter(bait -> bait != u && bait != v)
                .toArray();
        long either = Arrays.stream(baits).distinct().count();
        return !linked(u, v) || baits.length - either < TOGETHER * (double) either;
    }

    /** A protein's partners, but for those that only it brought down. */
    private IntStream baitsOf(int u) {
        return IntStream.range(study.graph.start(u), study.graph.end(u))
                .filter(arc -> study.direction(arc) <= 0 && !study.isPrey(study.graph.target(arc)))
                .map(study.graph::target);
    }

    private boolean linked(int u, int v) {
        return study.graph.arc(u, v) >= 0;
    }

    private boolean isMember(int u) {
        return Arrays.binarySearch(members, u) >= 0;
    }
}
