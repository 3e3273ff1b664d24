package org.pcipg.internal.calling.search;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.pcipg.internal.base.parallel.Workers;
import org.pcipg.internal.calling.evidence.WeightedGraph;

/**
 * Candidates by local search, as in ClusterONE (Nepusz et al. 2012). From a seed, the best single addition or removal is
 * made while it raises {@code inside / (inside + boundary + 4 size) / (size - 1)^0.3}. The first two additions are forced.
 */
final class Growth {
    private static final double PENALTY = 4;
    private static final double[] SHRINKAGE = IntStream.range(0, Search.LARGEST + 2)
            .mapToDouble(size -> Math.pow(Math.max(1, size - 1), -0.3))
            .toArray();

    private final WeightedGraph edges;

    /** Each protein's weight to the members. */
    private final double[] links;

    private final boolean[] member;
    private final boolean[] seen;

    /** The proteins seen from this seed: members, their partners, and former ones. */
    private final int[] near;

    private int nearCount;
    private int size;
    private double inside;
    private double total;

    private Growth(WeightedGraph edges) {
        this.edges = edges;
        int proteins = edges.graph.size();
        links = new double[proteins];
        member = new boolean[proteins];
        seen = new boolean[proteins];
        near = new int[proteins];
    }

    /** Returns the set that each protein grows into. */
    static List<int[]> candidates(WeightedGraph edges, Workers workers) {
        int[][] sets = new int[edges.graph.size()][];
        workers.ranges(sets.length, Workers.pieces(sets.length, 8 * workers.threads()), (from, to) -> {
            Growth growth = new Growth(edges);
            for (int seed = from; seed < to; seed++) {
                sets[seed] = growth.from(seed);
            }
        });
        return Arrays.stream(sets).filter(set -> set.length >= 3).toList();
    }

    private int[] from(int seed) {
        see(seed);
        for (int move = seed; move >= 0; move = size < Search.LARGEST ? bestMove() : -1) {
            toggle(move);
        }
        int[] members = new int[size];
        for (int i = 0; i < nearCount; i++) {
            int protein = near[i];
            if (member[protein]) {
                members[--size] = protein;
            }
            member[protein] = false;
            seen[protein] = false;
            links[protein] = 0;
        }
        nearCount = 0;
        inside = 0;
        total = 0;
        Arrays.sort(members);
        return members;
    }

    private void see(int protein) {
        if (!seen[protein]) {
            seen[protein] = true;
            near[nearCount++] = protein;
        }
    }

    private void toggle(int protein) {
        int step = member[protein] ? -1 : 1;
        member[protein] = !member[protein];
        size += step;
        inside += step * links[protein];
        total += step * edges.totals[protein];
        for (int arc = edges.graph.start(protein); arc < edges.graph.end(protein); arc++) {
            links[edges.graph.target(arc)] += step * edges.weights[arc];
            see(edges.graph.target(arc));
        }
    }

    private int bestMove() {
        double best =
                size < 3 ? -1 : quality(inside, total, size) * (1 + 1e-9) + 1e-12; // rounding must not look like gain
        int move = -1;
        for (int i = 0; i < nearCount; i++) {
            int protein = near[i];
            if (member[protein] ? size > 3 : links[protein] > 1e-9) {
                int step = member[protein] ? -1 : 1;
                double quality =
                        quality(inside + step * links[protein], total + step * edges.totals[protein], size + step);
                if (quality > best) {
                    best = quality;
                    move = protein;
                }
            }
        }
        return move;
    }

    private static double quality(double inside, double total, int size) {
        return inside / (total - inside + PENALTY * size) * SHRINKAGE[size];
    }
}
