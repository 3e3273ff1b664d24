package org.pcipg.calling.search;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.pcipg.calling.study.Constants;
import org.pcipg.calling.study.WeightedGraph;
import org.pcipg.graph.Graph;
import org.pcipg.parallel.Workers;

/**
 * Candidates by local search, as in ClusterONE (Nepusz et al. 2012). From a seed, the best single addition or removal is
 * made while it raises {@code inside / (inside + boundary + 4 size) / (size - 1)^0.3}. The first two additions are forced.
 *
 * <p>The next move depends on the set alone: ties go to the lower protein, and doubles add floats of like size exactly.
 * So a search stops at a set that another has passed through, and which thread got there first does not matter.
 */
final class Growth {
    private final double[] shrinkage = IntStream.range(0, Constants.LARGEST_GROWN + 2)
            .mapToDouble(size -> Math.pow(Math.max(1, size - 1), -Constants.SHRINKAGE))
            .toArray();

    private final WeightedGraph edges;

    /** By protein, a random number. A set's hash is their exclusive or. */
    private final long[] keys;

    /** The hashes of sets that some thread has passed through. One that is overwritten only costs time. */
    private final long[] passed;

    /** By protein, its place among those seen from this seed, from 1. They are members, their partners, and former ones. */
    private final int[] places;

    // By place: the protein, its weight to the members, its whole weight, and -1 for a member or else 1.
    private final int[] proteins;
    private final double[] links;
    private final float[] totals;
    private final byte[] steps;

    private int seen;
    private int size;
    private double inside;
    private double total;
    private long hash;

    private Growth(WeightedGraph edges, long[] keys, long[] passed) {
        this.edges = edges;
        this.keys = keys;
        this.passed = passed;
        places = new int[keys.length];
        proteins = new int[keys.length + 1];
        links = new double[proteins.length];
        totals = new float[proteins.length];
        steps = new byte[proteins.length];
    }

    /** Returns the sets that the proteins grow into, in order. A few may be repeated. */
    static List<int[]> candidates(WeightedGraph edges, Workers workers) {
        int[][] sets = new int[edges.graph.size()][];
        long[] keys = new SplittableRandom(1).longs(sets.length).toArray();
        long[] passed = new long[8 * Integer.highestOneBit(sets.length)];
        workers.ranges(sets.length, Workers.pieces(sets.length, 6 * workers.threads()), (from, to) -> {
            Growth growth = new Growth(edges, keys, passed);
            for (int seed = from; seed < to; seed++) {
                sets[seed] = growth.from(seed);
            }
        });
        return Arrays.stream(sets)
                .filter(set -> set.length >= 3)
                .sorted(Arrays::compare)
                .toList();
    }

    /** Returns the set, or nothing if another seed finds it. */
    private int[] from(int seed) {
        int move = place(seed);
        while (move > 0) {
            toggle(move);
            int slot = (int) hash & (passed.length - 1);
            move = passed[slot] == hash ? -1 : size < Constants.LARGEST_GROWN ? bestMove() : 0;
            passed[slot] = hash;
        }
        int[] members = new int[move < 0 ? 0 : size];
        for (int place = 1, count = 0; place <= seen; place++) {
            if (move == 0 && steps[place] < 0) {
                members[count++] = proteins[place];
            }
            places[proteins[place]] = 0;
        }
        hash = seen = size = 0;
        inside = total = 0;
        Arrays.sort(members);
        return members;
    }

    private int place(int protein) {
        if (places[protein] == 0) {
            places[protein] = ++seen;
            proteins[seen] = protein;
            links[seen] = 0;
            totals[seen] = (float) edges.totals[protein];
            steps[seen] = 1;
        }
        return places[protein];
    }

    private void toggle(int place) {
        Graph graph = edges.graph;
        int step = steps[place];
        int protein = proteins[place];
        steps[place] = (byte) -step;
        size += step;
        inside += step * links[place];
        total += step * totals[place];
        hash ^= keys[protein];
        for (int arc = graph.start(protein), end = graph.end(protein); arc < end; arc++) {
            int partner = place(graph.target(arc));
            links[partner] += step * edges.weights[arc];
        }
    }

    /** Returns the place to toggle, or 0. */
    private int bestMove() {
        double cost = total - inside + Constants.PENALTY * size;
        double best = size < 3 ? -1 : inside / cost * shrinkage[size] * (1 + 1e-9); // rounding must not look like gain
        int move = 0;
        for (int place = 1; place <= seen; place++) {
            int step = steps[place];
            double link = links[place];
            double gained = (inside + step * link) * shrinkage[size + step];
            double paid = cost + step * (totals[place] - link + Constants.PENALTY);
            if (gained * (1 + 1e-12) >= best * paid && (step < 0 ? size > 3 : link > 1e-9)) {
                double quality = gained / paid;
                if (quality > best || (quality == best && proteins[place] < proteins[move])) {
                    best = quality;
                    move = place;
                }
            }
        }
        return move;
    }
}
