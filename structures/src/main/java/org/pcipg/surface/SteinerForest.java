package org.pcipg.surface;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.pcipg.graph.Graph;

/**
 * The prize-collecting Steiner forest: the trees that minimise their edges' costs, plus the prizes that they leave out,
 * plus a charge for each tree. An added root joins every vertex at that charge, which makes it a problem about one tree.
 *
 * <p>Moats grow as in Goemans and Williamson (1995), and the best subtree of the result is kept. The objective is at most
 * twice the optimum, and the forest may be empty. The time is at worst cubic in the vertices.
 */
final class SteinerForest {
    /** The parent of a vertex that is in no tree. That of a tree's top is the number of vertices. */
    static final int LEFT_OUT = -1;

    private final double[][] costs;
    private final double[] prizes;
    private final double charge;
    private final int root;

    /** By vertex: its cluster, and the width of all the moats around it. */
    private final int[] cluster;

    private final double[] moats;

    /** By cluster, the prizes that it has not yet spent on growing. The root's never grows. */
    private final double[] budget;

    /** By vertex, a time before which none of its edges can be paid for. It is made exact only when it comes first. */
    private final double[] due;

    private double now;

    private final IntStream.Builder edges = IntStream.builder();

    private SteinerForest(double[][] costs, double[] prizes, double charge) {
        this.costs = costs;
        this.prizes = prizes;
        this.charge = charge;
        root = prizes.length;
        cluster = IntStream.rangeClosed(0, root).toArray();
        moats = new double[root + 1];
        budget = Arrays.copyOf(prizes, root + 1);
        due = new double[root];
    }

    /**
     * Returns each vertex's parent.
     *
     * @param costs symmetric, and infinite where there is no edge; neither these nor the prizes may be negative
     */
    static int[] solve(double[][] costs, double[] prizes, double charge) {
        SteinerForest forest = new SteinerForest(costs, prizes, charge);
        while (forest.grow()) {}
        Graph tree = Graph.of(prizes.length + 1, forest.edges.build().toArray());
        Map<Integer, Integer> parents = new HashMap<>();
        forest.worth(tree, forest.root, LEFT_OUT, parents);
        return IntStream.range(0, prizes.length)
                .map(v -> parents.getOrDefault(v, LEFT_OUT))
                .toArray();
    }

    /** Takes a step toward the next edge that is paid for or cluster that has spent all. False if nothing grows. */
    private boolean grow() {
        double left = Double.POSITIVE_INFINITY;
        int first = -1;
        for (int v = 0; v < root; v++) {
            if (grows(v)) {
                left = Math.min(left, budget[cluster[v]]);
                first = first < 0 || due[v] < due[first] ? v : first;
            }
        }
        if (first >= 0 && due[first] >= now + left) {
            advance(left);
        } else if (first >= 0) {
            double bound = due[first];
            int partner = review(first);
            if (due[first] <= bound) {
                advance(Math.max(0, due[first] - now));
                join(first, partner);
            }
        }
        return first >= 0;
    }

    private boolean grows(int vertex) {
        return budget[cluster[vertex]] > 0;
    }

    /** Finds when a growing vertex's edges will be paid for, and returns the far end of the first. */
    private int review(int vertex) {
        int partner = root;
        due[vertex] = now + charge - moats[vertex];
        for (int v = 0; v < root; v++) {
            if (cluster[v] != cluster[vertex]) {
                double time = now + (costs[vertex][v] - moats[vertex] - moats[v]) * (grows(v) ? 0.5 : 1);
                due[v] = Math.min(due[v], time);
                if (time < due[vertex]) {
                    due[vertex] = time;
                    partner = v;
                }
            }
        }
        return partner;
    }

    private void advance(double time) {
        now += time;
        for (int v = 0; v < root; v++) {
            moats[v] += grows(v) ? time : 0;
        }
        for (int c = 0; c < root; c++) {
            budget[c] = Math.max(0, budget[c] - time);
        }
    }

    private void join(int u, int v) {
        edges.add(u).add(v);
        int kept = Math.max(cluster[u], cluster[v]);
        int gone = Math.min(cluster[u], cluster[v]);
        for (int w = 0; w < root; w++) {
            due[w] = cluster[w] == cluster[v] && !grows(w) ? now : due[w];
        }
        budget[kept] = kept == root ? 0 : budget[kept] + budget[gone];
        for (int w = 0; w < root; w++) {
            cluster[w] = cluster[w] == gone ? kept : cluster[w];
        }
    }

    /** Returns what the best subtree under a vertex gains, and keeps only the branches that pay for themselves. */
    private double worth(Graph tree, int vertex, int parent, Map<Integer, Integer> parents) {
        double worth = vertex == root ? 0 : prizes[vertex];
        for (int arc = tree.start(vertex); arc < tree.end(vertex); arc++) {
            int child = tree.target(arc);
            Map<Integer, Integer> branch = new HashMap<>(Map.of(child, vertex));
            double gain = child == parent ? 0 : worth(tree, child, vertex, branch) - cost(vertex, child);
            if (gain > 0) {
                parents.putAll(branch);
                worth += gain;
            }
        }
        return worth;
    }

    private double cost(int parent, int child) {
        return parent == root ? charge : costs[parent][child];
    }
}
