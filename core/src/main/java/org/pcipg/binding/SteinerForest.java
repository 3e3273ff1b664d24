package org.pcipg.binding;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.pcipg.graph.Graph;

/**
 * The prize-collecting Steiner forest: the trees that minimise their edges' costs, plus the prizes that they leave out,
 * plus a charge for each tree. An added root joins every vertex at that charge, which makes it a problem about one tree.
 *
 * <p>Moats grow as in Goemans and Williamson (1995), and the best subtree of the result is kept. The objective is at most
 * twice the optimum, and the forest may be empty. The time is cubic in the vertices.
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

    private final IntStream.Builder edges = IntStream.builder();

    private SteinerForest(double[][] costs, double[] prizes, double charge) {
        this.costs = costs;
        this.prizes = prizes;
        this.charge = charge;
        root = prizes.length;
        cluster = IntStream.rangeClosed(0, root).toArray();
        moats = new double[root + 1];
        budget = Arrays.copyOf(prizes, root + 1);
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
        int[] parents = new int[prizes.length];
        Arrays.fill(parents, LEFT_OUT);
        forest.worth(tree, forest.root, LEFT_OUT, parents);
        return parents;
    }

    private double cost(int u, int v) {
        return u == root || v == root ? charge : costs[u][v];
    }

    /** Grows until an edge is paid for or a cluster has spent all, and returns whether anything was growing. */
    private boolean grow() {
        double time = Double.POSITIVE_INFINITY;
        int from = -1;
        int to = -1;
        for (int u = 0; u < root; u++) {
            double left = budget[cluster[u]];
            for (int v = 0; left > 0 && v <= root; v++) {
                double until = cluster[u] == cluster[v]
                        ? left
                        : (cost(u, v) - moats[u] - moats[v]) * (budget[cluster[v]] > 0 ? 0.5 : 1);
                if (until < time) {
                    time = until;
                    from = u;
                    to = v;
                }
            }
        }
        if (from < 0) {
            return false;
        }
        for (int v = 0; v < root; v++) {
            moats[v] += budget[cluster[v]] > 0 ? time : 0;
        }
        for (int c = 0; c < root; c++) {
            budget[c] -= budget[c] > 0 ? time : 0;
        }
        if (cluster[from] != cluster[to]) {
            join(from, to);
        }
        return true;
    }

    private void join(int u, int v) {
        edges.add(u).add(v);
        int kept = Math.max(cluster[u], cluster[v]);
        int gone = Math.min(cluster[u], cluster[v]);
        budget[kept] = kept == root ? 0 : budget[kept] + budget[gone];
        Arrays.setAll(cluster, w -> cluster[w] == gone ? kept : cluster[w]);
    }

    /** Returns what the best subtree under a vertex gains, and keeps only the branches that pay for themselves. */
    private double worth(Graph tree, int vertex, int parent, int[] parents) {
        double worth = vertex == root ? 0 : prizes[vertex];
        for (int arc = tree.start(vertex); arc < tree.end(vertex); arc++) {
            int child = tree.target(arc);
            if (child != parent) {
                double gain = worth(tree, child, vertex, parents) - cost(vertex, child);
                if (gain > 0) {
                    parents[child] = vertex;
                    worth += gain;
                } else {
                    drop(tree, child, parents);
                }
            }
        }
        return worth;
    }

    private void drop(Graph tree, int vertex, int[] parents) {
        for (int arc = tree.start(vertex); arc < tree.end(vertex); arc++) {
            int child = tree.target(arc);
            if (child != root && parents[child] == vertex) {
                parents[child] = LEFT_OUT;
                drop(tree, child, parents);
            }
        }
    }
}
