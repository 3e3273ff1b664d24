package org.pcipg.organisation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.pcipg.graph.Graph;

/** The clusters that the first merges of a {@link Dendrogram} leave, and how well they fit a network's edges. */
final class TreeCut {
    private final Graph graph;
    private final float[] worths;
    private final double expected;

    /** By protein, a list that all of its cluster share. */
    private final List<List<Integer>> clusters = new ArrayList<>();

    private double expectedInside;
    private long edgesInside;
    private long pairsInside;
    private int modules;

    /** Takes, by arc, the chance that its ends are in one complex. */
    TreeCut(Graph graph, float[] chances) {
        // Curation misses most of what goes together, so the chances are too low to cut by as they are.
        worths = new float[chances.length];
        for (int arc = 0; arc < worths.length; arc++) {
            worths[arc] = (float) Math.sqrt(Math.sqrt(chances[arc]));
        }
        expected = IntStream.range(0, worths.length).mapToDouble(a -> worths[a]).sum() / 2;
        this.graph = graph;
        IntStream.range(0, graph.size()).forEach(protein -> clusters.add(new ArrayList<>(List.of(protein))));
    }

    @SuppressWarnings("ReferenceEquality") // a cluster is its list
    void apply(Dendrogram.Merge merge) {
        List<Integer> a = clusters.get(merge.kept());
        List<Integer> b = clusters.get(merge.absorbed());
        List<Integer> larger = a.size() >= b.size() ? a : b;
        List<Integer> smaller = a.size() >= b.size() ? b : a;
        for (int protein : smaller) {
            for (int arc = graph.start(protein); arc < graph.end(protein); arc++) {
                if (clusters.get(graph.target(arc)) == larger) {
                    edgesInside++;
                    expectedInside += worths[arc];
                }
            }
        }
        pairsInside += (long) a.size() * b.size();
        modules += 1 - (a.size() > 1 ? 1 : 0) - (b.size() > 1 ? 1 : 0);
        smaller.forEach(protein -> clusters.set(protein, larger));
        larger.addAll(smaller);
    }

    /** The F1 of "in one cluster" as a guess at "interact", with each edge counted by its worth. */
    double fit() {
        return 2 * expectedInside / (pairsInside + expected);
    }

    /** The share of pairs within clusters that interact. */
    double density() {
        return (double) edgesInside / pairsInside;
    }

    /** The number of clusters of two or more. */
    int moduleCount() {
        return modules;
    }

    /** Returns the clusters of two or more, largest first. */
    List<int[]> modules() {
        return IntStream.range(0, graph.size())
                .filter(protein -> clusters.get(protein).size() > 1
                        && clusters.get(protein).get(0) == protein)
                .mapToObj(protein ->
                        clusters.get(protein).stream().mapToInt(p -> p).sorted().toArray())
                .sorted(Comparator.<int[]>comparingInt(set -> -set.length).thenComparing(Arrays::compare))
                .toList();
    }
}
