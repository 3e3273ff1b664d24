package org.pcipg.calling.study;

import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.pcipg.graph.Graph;
import org.pcipg.network.Network;

/**
 * The pairs that a study found, and those that it tested. A bait was tested against every protein. Two preys never were
 * against each other, so their missing pair is no evidence.
 */
public final class Study {
    /** The pairs, at their strengths over the self-weighted mean, so that the unit does not matter. */
    public final WeightedGraph measured;

    public final Graph graph;

    /** By vertex, the network's protein. Only a decoy or a part of a study numbers its vertices in another way. */
    private final int[] proteins;

    private final BitSet pulledDown;
    private final boolean[] preys;
    public final int baits;

    private Study(WeightedGraph measured, int[] proteins, BitSet pulledDown, boolean[] preys) {
        this.measured = measured;
        this.proteins = proteins;
        this.pulledDown = pulledDown;
        this.preys = preys;
        graph = measured.graph;
        baits = preys.length - preysIn(IntStream.range(0, preys.length).toArray());
    }

    /**
     * Returns the study of some pairs.
     *
     * @param pulledDown the arcs that the table says lead from a bait to its prey
     * @param allTested whether every pair was scored, as in a table of correlations
     */
    static Study of(WeightedGraph pairs, int[] proteins, BitSet pulledDown, boolean allTested) {
        Graph graph = pairs.graph;
        boolean[] preys = new boolean[graph.size()];
        for (int v = 0; v < preys.length; v++) {
            preys[v] = !allTested && isOnlyPrey(graph, pulledDown, v);
        }
        return new Study(pairs, proteins, pulledDown, preys);
    }

    /** Returns all that a network has. */
    public static Study of(Network network, boolean allTested) {
        float[] strengths = network.relativeStrengths();
        BitSet pulledDown = new BitSet();
        for (int arc = 0; arc < strengths.length; arc++) {
            if (network.pulledDown(arc)) {
                pulledDown.set(arc);
            }
        }
        return of(
                new WeightedGraph(network.graph(), strengths),
                IntStream.range(0, network.size()).toArray(),
                pulledDown,
                allTested);
    }

    /** Where a pair names no bait, the shape does: a protein was only a prey if each of its partners has more partners. */
    private static boolean isOnlyPrey(Graph graph, BitSet pulledDown, int v) {
        int[] reverse = graph.reverseArcs();
        for (int arc = graph.start(v), end = graph.end(v); arc < end; arc++) {
            if (pulledDown.get(arc)
                    || (!pulledDown.get(reverse[arc])
                            && graph.degree(graph.target(arc)) < Constants.BAIT_RATIO * graph.degree(v))) {
                return false;
            }
        }
        return true;
    }

    /** Returns the study that only some of the baits would have made. */
    public Study ofBaits(int[] baits) {
        Map<Integer, Integer> vertices = new LinkedHashMap<>();
        Findings found = new Findings();
        for (int bait : baits) {
            for (int arc = graph.start(bait); arc < graph.end(bait); arc++) {
                if (direction(arc) >= 0) {
                    int u = vertices.computeIfAbsent(proteins[bait], protein -> vertices.size());
                    int v = vertices.computeIfAbsent(proteins[graph.target(arc)], protein -> vertices.size());
                    found.add(u, v, measured.weights[arc], true);
                }
            }
        }
        return found.study(
                vertices.keySet().stream().mapToInt(protein -> protein).toArray(), found.unit(), false);
    }

    /** Returns this study at other strengths, and with more pairs whose strengths add to those. It has the same baits. */
    public Study plus(float[] strengths, Findings more) {
        Study other = more.study(proteins, 1, true);
        Graph both = graph.union(other.graph);
        float[] sums = new float[both.arcCount()];
        BitSet moved = new BitSet();
        for (Study part : List.of(this, other)) {
            for (int v = 0; v < both.size(); v++) {
                for (int arc = part.graph.start(v), end = part.graph.end(v), place = both.start(v);
                        arc < end;
                        place++) {
                    if (both.target(place) == part.graph.target(arc)) {
                        if (part.pulledDown(arc)) {
                            moved.set(place);
                        }
                        sums[place] += (part == other ? other.measured.weights : strengths)[arc++];
                    }
                }
            }
        }
        return new Study(new WeightedGraph(both, sums), proteins, moved, preys);
    }

    /** Returns this study without the unmarked arcs. It has the same baits. */
    public Study keeping(boolean[] kept) {
        BitSet some = new BitSet();
        for (int arc = 0, count = 0; arc < kept.length; count += kept[arc++] ? 1 : 0) {
            if (kept[arc] && pulledDown.get(arc)) {
                some.set(count);
            }
        }
        return new Study(measured.keeping(kept), proteins, some, preys);
    }

    public int protein(int vertex) {
        return proteins[vertex];
    }

    public int[] proteins(int[] vertices) {
        int[] named = new int[vertices.length];
        Arrays.setAll(named, i -> proteins[vertices[i]]);
        return named;
    }

    /** Whether a vertex was never a bait. */
    public boolean isPrey(int vertex) {
        return preys[vertex];
    }

    public int preysIn(int[] set) {
        int count = 0;
        for (int vertex : set) {
            count += preys[vertex] ? 1 : 0;
        }
        return count;
    }

    public boolean tested(int u, int v) {
        return !(preys[u] && preys[v]);
    }

    /** How many of a set's pairs were tested. */
    public double testedIn(int[] set) {
        double untested = preysIn(set);
        return Math.max(1, (set.length * (set.length - 1.0) - untested * (untested - 1)) / 2);
    }

    /** Whether the table says that an arc's source was a bait that brought down its target. */
    public boolean pulledDown(int arc) {
        return pulledDown.get(arc);
    }

    /** Returns 1 if only an arc's source found its target, -1 for the reverse, and 0 if both did or it is not known. */
    public int direction(int arc) {
        return (pulledDown.get(arc) ? 1 : 0) - (pulledDown.get(graph.reverseArcs()[arc]) ? 1 : 0);
    }

    /** Says what was tested, and how that is known. */
    public String summary() {
        int others = preys.length - baits;
        String untested = baits + " proteins count as baits and " + others
                + " as preys only, whose pairs with each other were not tested";
        String how =
                pulledDown.isEmpty() ? "No column names baits. By the table's shape, " : "By the column of baits, ";
        return how + (others == 0 ? "all pairs count as tested" : untested);
    }

    /** The number of proteins that have a partner. */
    public int connected() {
        int count = 0;
        for (int v = 0; v < graph.size(); v++) {
            count += graph.degree(v) > 0 ? 1 : 0;
        }
        return count;
    }
}
