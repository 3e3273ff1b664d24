package org.pcipg.comparison;

import static org.pcipg.comparison.Noise.median;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.pcipg.calling.study.Study;
import org.pcipg.graph.Graph;
import org.pcipg.network.Network;

/**
 * The pairs of one network that a second tested again, and whether it saw them. Where both name their baits, a trial is
 * one bait's row, which only the same bait can repeat.
 */
final class Trials {
    /** A pair is seen again if it keeps this share of its score. */
    private static final double FADED = 0.5;

    /** The two networks' scores are taken to have one unit, as if so many more pairs had shown it. */
    private static final int SAME_UNIT = 50;

    /** Kinds of pair differ in three classes of strength, and in the partners that their ends share: 0, to 2, to 7, or more. */
    static final int KINDS = 3 * 4;

    /** Where baits are not known, the end with more partners stands for one. A pair that only faded is still present. */
    record Trial(int bait, int prey, int kind, boolean present, boolean again) {}

    final boolean byBait;
    final List<Trial> all = new ArrayList<>();
    private final Map<Integer, List<Trial>> byProtein = new HashMap<>();
    private final Network from;
    private final Network to;
    private final int[] here;
    private final int[] there;

    Trials(Roll roll, Condition first, Condition second) {
        from = first.network();
        to = second.network();
        here = roll.in(first);
        there = roll.in(second);
        byBait = namesAllBaits(from) && namesAllBaits(to);
        int[] numbers = from.names().list().stream().mapToInt(roll::find).toArray();
        Study study = Study.of(to, false);
        IntPredicate used = u -> there[numbers[u]] >= 0 && !study.isPrey(there[numbers[u]]);
        DoubleStream.Builder ratios = DoubleStream.builder();
        from.forEachEdge((u, v, arc) -> ratios.add(ratio(numbers[u], numbers[v])));
        IntStream.range(0, SAME_UNIT).forEach(i -> ratios.add(1));
        double unit = median(ratios.build().filter(ratio -> ratio > 0));
        Graph graph = from.graph();
        float[] strengths = from.relativeStrengths();
        from.forEachEdge((u, v, arc) -> {
            int kind = 4 * (strengths[arc] < 0.5 ? 0 : strengths[arc] < 0.9 ? 1 : 2) + support(graph, u, v);
            boolean backward = from.pulledDown(graph.arc(v, u));
            boolean byU = used.test(u) && (from.pulledDown(arc) || !backward);
            boolean byV = used.test(v) && (backward || !from.pulledDown(arc));
            if (byU && (byBait || !byV || graph.degree(u) >= graph.degree(v))) {
                add(numbers[u], numbers[v], kind, unit);
            }
            if (byV && (byBait || !byU || graph.degree(u) < graph.degree(v))) {
                add(numbers[v], numbers[u], kind, unit);
            }
        });
    }

    private static boolean namesAllBaits(Network network) {
        int[] reverse = network.graph().reverseArcs();
        return IntStream.of(reverse).allMatch(arc -> network.pulledDown(arc) || network.pulledDown(reverse[arc]));
    }

    /** The second network's score over the first's. It is infinite for a new pair, and NaN if neither has it. */
    double ratio(int bait, int prey) {
        return score(to, there[bait], there[prey]) / score(from, here[bait], here[prey]);
    }

    private double score(Network network, int bait, int prey) {
        int arc = Math.min(bait, prey) < 0 ? -1 : network.graph().arc(bait, prey);
        return arc < 0 ? 0 : !byBait ? network.strength(arc) : network.pulledDown(arc) ? network.pulldownScore(arc) : 0;
    }

    private void add(int bait, int prey, int kind, double unit) {
        double ratio = ratio(bait, prey);
        Trial trial = new Trial(bait, prey, kind, ratio > 0, ratio >= FADED * unit);
        all.add(trial);
        byProtein.computeIfAbsent(bait, absent -> new ArrayList<>()).add(trial);
        byProtein.computeIfAbsent(prey, absent -> new ArrayList<>()).add(trial);
    }

    private static int support(Graph graph, int u, int v) {
        int fewer = graph.degree(u) < graph.degree(v) ? u : v;
        IntStream partners =
                IntStream.range(graph.start(fewer), graph.end(fewer)).map(graph::target);
        long shared = partners.filter(w -> graph.arc(u + v - fewer, w) >= 0).count();
        return shared == 0 ? 0 : shared <= 2 ? 1 : shared <= 7 ? 2 : 3;
    }

    /** Returns some of the trials that have a protein at either end. */
    List<Trial> of(int protein, Predicate<Trial> wanted) {
        return byProtein.getOrDefault(protein, List.of()).stream()
                .filter(wanted)
                .toList();
    }
}
