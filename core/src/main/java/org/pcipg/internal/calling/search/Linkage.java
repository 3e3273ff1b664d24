package org.pcipg.internal.calling.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.PriorityQueue;
import java.util.stream.IntStream;
import org.pcipg.internal.calling.evidence.WeightedGraph;

/** Candidates from the average-linkage tree, in which a missing edge weighs 0. Every node of the tree is one. */
final class Linkage {
    /** At least a cluster's best linkage. Merging only lowers linkages, so a bound is checked when it comes up. */
    private record Bound(double linkage, int cluster, int partner) implements Comparable<Bound> {
        @Override
        public int compareTo(Bound other) {
            return linkage == other.linkage ? cluster - other.cluster : Double.compare(other.linkage, linkage);
        }
    }

    private final WeightedGraph edges;

    /** Each protein's cluster, which is numbered after one of its members. */
    private final int[] homes;

    /** By cluster; empty once it has been merged away. */
    private final int[][] members;

    /** The lengths of {@link #members}, side by side so that they stay in the cache. */
    private final short[] sizes;

    private final double[] links;
    private final int[] near;

    private Linkage(WeightedGraph edges) {
        this.edges = edges;
        homes = IntStream.range(0, edges.graph.size()).toArray();
        members = Arrays.stream(homes).mapToObj(protein -> new int[] {protein}).toArray(int[][]::new);
        sizes = new short[homes.length];
        Arrays.fill(sizes, (short) 1);
        links = new double[homes.length];
        near = new int[homes.length];
    }

    /** Returns the nodes, down to a least linkage. */
    static List<int[]> candidates(WeightedGraph edges, double least) {
        Linkage tree = new Linkage(edges);
        PriorityQueue<Bound> bounds = new PriorityQueue<>(Arrays.stream(tree.homes)
                .mapToObj(tree::best)
                .filter(bound -> bound.partner >= 0)
                .toList());
        List<int[]> nodes = new ArrayList<>();
        while (!bounds.isEmpty()) {
            Bound bound = bounds.remove();
            Bound best = tree.best(bound.cluster);
            if (best.partner >= 0 && best.linkage >= least) {
                if (best.linkage >= bound.linkage) {
                    nodes.add(tree.merge(best.cluster, best.partner));
                }
                bounds.add(best);
            }
        }
        return nodes;
    }

    private Bound best(int cluster) {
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
            double linkage = links[other] / (sizes[cluster] * sizes[other]);
            if (linkage > best && sizes[cluster] + sizes[other] <= Search.LARGEST) {
                best = linkage;
                partner = other;
            }
            links[other] = 0;
        }
        return new Bound(best, cluster, partner);
    }

    private int[] merge(int cluster, int partner) {
        int[] joined = Arrays.copyOf(members[cluster], members[cluster].length + members[partner].length);
        System.arraycopy(members[partner], 0, joined, members[cluster].length, members[partner].length);
        Arrays.sort(joined);
        for (int protein : members[partner]) {
            homes[protein] = cluster;
        }
        members[cluster] = joined;
        sizes[cluster] = (short) joined.length;
        members[partner] = new int[0];
        return joined;
    }
}
