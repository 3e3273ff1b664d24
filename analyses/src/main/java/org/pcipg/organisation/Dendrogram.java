package org.pcipg.organisation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.pcipg.parallel.Workers;
import org.pcipg.tensor.ops.Tape;
import org.pcipg.tensor.ops.Tensor;
import org.pcipg.tensor.ops.Vectors;

/**
 * The average-linkage tree of rows under cosine distance. The mean cosine between two clusters is the dot product of
 * their mean unit rows, so no matrix of distances is kept. Each round merges every pair of mutual nearest neighbours,
 * which gives the exact tree (Sumengen et al. 2021), and finds new neighbours by matrix products.
 */
final class Dendrogram {
    private static final int SLAB_FLOATS = 1 << 20;
    private static final int STALE = -1;

    /**
     * Two clusters, each named by one of its rows. The result goes by the name {@code kept}.
     *
     * @param height one less the mean cosine between them
     */
    record Merge(int kept, int absorbed, double height) {}

    private final int width;
    private final Workers workers;
    private final Tape tape;
    private final float[] means;
    private final int[] sizes;
    private final double[] heights;
    private final int[] nearest;
    private final float[] cosines;
    private final List<Merge> merges = new ArrayList<>();

    private Dendrogram(float[] rows, int width, Workers workers) {
        this.width = width;
        this.workers = workers;
        tape = new Tape(workers);
        means = Vectors.unitRows(rows, width);
        sizes = new int[rows.length / width];
        heights = new double[sizes.length];
        nearest = new int[sizes.length];
        cosines = new float[sizes.length];
        Arrays.fill(sizes, 1);
        Arrays.fill(nearest, STALE);
    }

    /** Returns the merges by rising height. */
    static List<Merge> of(float[] rows, int width, Workers workers) {
        Dendrogram tree = new Dendrogram(rows, width, workers);
        int[] alive = IntStream.range(0, tree.sizes.length).toArray();
        while (alive.length > 1) {
            tree.findNeighbours(alive);
            tree.mergeMutual(alive);
            alive = Arrays.stream(alive)
                    .filter(cluster -> tree.sizes[cluster] > 0)
                    .toArray();
        }
        tree.merges.sort(Comparator.comparingDouble(Merge::height));
        return tree.merges;
    }

    private void findNeighbours(int[] alive) {
        int[] stale = Arrays.stream(alive)
                .filter(cluster -> nearest[cluster] == STALE)
                .toArray();
        Tensor all = rows(alive);
        int slab = Math.max(64, SLAB_FLOATS / alive.length);
        for (int from = 0; from < stale.length; from += slab) {
            int[] some = Arrays.copyOfRange(stale, from, Math.min(stale.length, from + slab));
            float[] products = tape.linear(rows(some), all, null).toArray();
            workers.ranges(some.length, 8, (first, last) -> {
                for (int i = first; i < last; i++) {
                    choose(some[i], alive, products, i * alive.length);
                }
            });
            tape.reset();
        }
    }

    /** Ties go to the number that differs least in its bits, so that equal rows all pair off at once. */
    private void choose(int cluster, int[] alive, float[] products, int offset) {
        float best = Float.NEGATIVE_INFINITY;
        int choice = STALE;
        for (int j = 0; j < alive.length; j++) {
            float cosine = products[offset + j];
            if (cosine >= best && alive[j] != cluster && (cosine > best || (alive[j] ^ cluster) < (choice ^ cluster))) {
                best = cosine;
                choice = alive[j];
            }
        }
        nearest[cluster] = choice;
        cosines[cluster] = best;
    }

    private Tensor rows(int[] clusters) {
        float[] values = new float[clusters.length * width];
        for (int i = 0; i < clusters.length; i++) {
            System.arraycopy(means, clusters[i] * width, values, i * width, width);
        }
        return Tensor.constant(clusters.length, width).set(values);
    }

    private void mergeMutual(int[] alive) {
        BitSet changed = new BitSet();
        int closest = alive[0];
        for (int cluster : alive) {
            closest = cosines[cluster] > cosines[closest] ? cluster : closest;
            if (cluster < nearest[cluster] && nearest[nearest[cluster]] == cluster) {
                merge(cluster, changed);
            }
        }
        if (changed.isEmpty()) { // rounding or ties can leave no pair mutual
            merge(closest, changed);
        }
        for (int cluster : alive) {
            nearest[cluster] = changed.get(cluster) || changed.get(nearest[cluster]) ? STALE : nearest[cluster];
        }
    }

    private void merge(int a, BitSet changed) {
        int b = nearest[a];
        float share = (float) sizes[b] / (sizes[a] + sizes[b]);
        for (int i = 0; i < width; i++) {
            means[a * width + i] += share * (means[b * width + i] - means[a * width + i]);
        }
        heights[a] = Math.max(1 - cosines[a], Math.max(heights[a], heights[b]));
        merges.add(new Merge(a, b, heights[a]));
        sizes[a] += sizes[b];
        sizes[b] = 0;
        changed.set(a);
        changed.set(b);
    }
}
