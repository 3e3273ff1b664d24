package org.pcipg.calling.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.pcipg.calling.study.WeightedGraph;

/**
 * Candidates from the average-linkage tree, in which a missing edge weighs 0. Every node of the tree is one. It follows a
 * chain of nearest neighbours until two are each other's, which merging others cannot undo (Müllner 2011).
 */
final class Linkage {
    private final WeightedGraph edges;

    /** Each protein's cluster, which is numbered after one of its members. */
    private final int[] homes;

    /** By cluster; empty once it has been merged away. */
    private final int[][] members;

    /** The lengths of {@link #members}, side by side so that they stay in the cache. */
    private final int[] sizes;

    private final double[] links;
    private final int[] near;

    private Linkage(WeightedGraph edges) {
        this.edges = edges;
        homes = IntStream.range(0, edges.graph.size()).toArray();
        members = Arrays.stream(homes).mapToObj(protein -> new int[] {protein}).toArray(int[][]::new);
        sizes = new int[homes.length];
        Arrays.fill(sizes, 1);
        links = new double[homes.length];
        near = new int[homes.length];
    }

    /** Returns the nodes, down to a least linkage. */
    static List<int[]> candidates(WeightedGraph edges, double least) {
        Linkage tree = new Linkage(edges);
        List<int[]> nodes = new ArrayList<>();
        int[] chain = new int[tree.homes.length];
        for (int start = 0; start < chain.length; start++) {
            chain[0] = start;
            for (int last = tree.homes[start] == start ? 0 : -1; last >= 0; ) {
                int previous = last > 0 ? chain[last - 1] : -1;
                int nearest = tree.nearest(chain[last], previous, least);
                if (nearest < 0) {
                    last--;
                } else if (nearest != previous) {
                    chain[++last] = nearest;
                } else {
                    nodes.add(tree.merge(Math.min(previous, chain[last]), Math.max(previous, chain[last])));
                    last = Math.max(0, last - 2);
                }
            }
        }
        return nodes;
    }

    /** Returns the cluster of the highest linkage, or -1. Of equals it takes the preferred one, so that no chain is a ring. */
    private int nearest(int cluster, int preferred, double least) {
        int count = 0;
        for (int protein : members[cluster]) {
            for (int arc = edges.graph.start(protein), end = edges.graph.end(protein); arc < end; arc++) {
                int other = homes[edges.graph.target(arc)];
                if (other != cluster && edges.weights[arc] > 0) {
                    near[count] = other;
                    count += links[other] == 0 ? 1 : 0;
                    links[other] += edges.weights[arc];
                }
            }
        }
        double best = 0;
        int partner = -1;
        for (int i = 0; i < count; i++) {
            int other = near[i];
            double linkage = links[other] / ((double) sizes[cluster] * sizes[other]);
            if (linkage > best || (linkage == best && other == preferred)) {
                best = linkage;
                partner = other;
            }
            links[other] = 0;
        }
        return best >= least ? partner : -1;
    }

    private int[] merge(int cluster, int partner) {
        int[] joined = Arrays.copyOf(members[cluster], members[cluster].length + members[partner].length);
        System.arraycopy(members[partner], 0, joined, members[cluster].length, members[partner].length);
        Arrays.sort(joined);
        for (int protein : members[partner]) {
            homes[protein] = cluster;
        }
        members[cluster] = joined;
        sizes[cluster] = joined.length;
        members[partner] = new int[0];
        return joined;
    }
}
