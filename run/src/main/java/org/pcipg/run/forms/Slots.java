package org.pcipg.run.forms;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.pcipg.calling.study.Study;
import org.pcipg.graph.Graph;

/**
 * Finds the subunits that stand in for each other: paralogues that are tied to the same partners and stay apart. A close
 * paralogue that is linked to its like may only share its peptides, so those stay apart unless the same baits bring both down.
 */
final class Slots {
    /** The share of five-letter words that close paralogues have in common. The subunits of rings, such as MCM, have fewer. */
    static final double CLOSE = 0.09;

    /** The share that is enough if the pair was tested and not found. */
    private static final double DISTANT = 0.05;

    /** Proteins come down together if this share of the baits that found either found both. */
    private static final double TOGETHER = 0.3;

    private static final int SHARED_PARTNERS = 2;

    private final Study study;
    private final int[] members;
    private final int[] proteins;
    private final double[][] likeness;

    /** Takes a complex's members, the proteins that may fill its slots, and each one's likeness to the others. */
    Slots(Study study, int[] members, int[] proteins, IntFunction<IntToDoubleFunction> kinship) {
        this.study = study;
        this.members = members;
        this.proteins = proteins;
        likeness = new double[proteins.length][proteins.length];
        for (int u = 0; u < proteins.length; u++) {
            IntToDoubleFunction kin = kinship.apply(proteins[u]);
            for (int v = 0; v < u; v++) {
                likeness[u][v] = likeness[v][u] = kin.applyAsDouble(proteins[v]);
            }
        }
    }

    /** Each protein, from the one that most members brought down, joins the first slot for most of which it can stand in. */
    List<int[]> find(BiPredicate<Integer, Integer> clash) {
        List<List<Integer>> slots = new ArrayList<>();
        Comparator<Integer> order = Comparator.<Integer, Boolean>comparing(u -> !isMember(u))
                .thenComparingLong(u -> -baitsOf(u).filter(bait -> Arrays.binarySearch(members, bait) >= 0).count());
        for (int u : IntStream.range(0, proteins.length).boxed().sorted(order).toList()) {
            Optional<List<Integer>> home = slots.stream()
                    .filter(slot -> 2 * slot.stream().filter(v -> clash.test(proteins[u], proteins[v]) || standsIn(u, v)).count() > slot.size())
                    .findFirst();
            if (home.isPresent()) {
                home.get().add(u);
            } else if (isMember(u)) {
                slots.add(new ArrayList<>(List.of(u)));
            }
        }
        return slots.stream()
                .filter(slot -> slot.size() > 1)
                .map(slot -> slot.stream().mapToInt(u -> proteins[u]).toArray())
                .toList();
    }

    private boolean standsIn(int u, int v) {
        if (likeness[u][v] < DISTANT) {
            return false;
        }
        int[] partners = IntStream.range(0, proteins.length)
                .filter(w -> isMember(w) && linked(u, w) && linked(v, w))
                .toArray();
        long kin = Arrays.stream(partners).filter(w -> 2 * Math.min(likeness[u][w], likeness[v][w]) >= Math.min(CLOSE, likeness[u][v])).count();
        if (partners.length - kin < SHARED_PARTNERS) {
            return false;
        }
        return likeness[u][v] >= CLOSE
                ? !linked(u, v) || !comeDownTogether(u, v)
                : !linked(u, v) && study.tested(proteins[u], proteins[v]) && kin == 0;
    }

    private boolean comeDownTogether(int u, int v) {
        int[] baits = IntStream.concat(baitsOf(u), baitsOf(v))
                .filter(bait -> bait != proteins[u] && bait != proteins[v])
                .toArray();
        long either = Arrays.stream(baits).distinct().count();
        return baits.length - either >= TOGETHER * either;
    }

    /** A protein's partners, but for those that only it brought down. */
    private IntStream baitsOf(int u) {
        Graph graph = study.graph;
        return IntStream.range(graph.start(proteins[u]), graph.end(proteins[u]))
                .filter(arc -> study.direction(arc) <= 0 && !study.isPrey(graph.target(arc)))
                .map(graph::target);
    }

    private boolean linked(int u, int v) {
        return study.graph.arc(proteins[u], proteins[v]) >= 0;
    }

    private boolean isMember(int u) {
        return Arrays.binarySearch(members, proteins[u]) >= 0;
    }
}
