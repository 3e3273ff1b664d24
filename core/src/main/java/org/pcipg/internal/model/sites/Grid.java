package org.pcipg.internal.model.sites;

import java.util.Arrays;
import org.pcipg.io.InputException;

/**
 * For each point, those within {@link #REACH}, itself among them. It is faster than a {@code ContactGraph},
 * as it sorts no rows and measures a whole cube of the grid against one list of candidates.
 */
final class Grid {
    static final float REACH = 11;

    /** The core of a protein has about 45. */
    private static final int MOST = 400;

    // A cube's hash is linear in its place. These steps keep the 27 cubes around one apart in a table of 1,024 or more.
    private static final int ROW = 7_187;
    private static final int LAYER = 103_785;

    private final Point[] points;
    private final int mask;
    private final int[] hashes;

    /** The points in order of their cubes' hashes, and where each hash starts. The last two go round again. */
    private final int[] sorted;

    private final int[] starts;

    private final int[] candidates;
    private final float[] x;
    private final float[] y;
    private final float[] z;
    private final float[] squares;
    private final int[] found;

    private Grid(Point[] points) {
        int size = points.length;
        this.points = points;
        mask = Math.max(1024, Integer.highestOneBit(size)) - 1;
        starts = new int[mask + 4];
        hashes = new int[size];
        for (int i = 0; i < size; i++) {
            hashes[i] = (cube(points[i].x()) + ROW * cube(points[i].y()) + LAYER * cube(points[i].z())) & mask;
            starts[hashes[i]]++;
        }
        for (int hash = 0; hash <= mask; hash++) {
            starts[hash + 1] += starts[hash];
        }
        sorted = new int[size];
        for (int i = 0; i < size; i++) {
            sorted[--starts[hashes[i]]] = i;
        }
        starts[mask + 2] = size + starts[1];
        starts[mask + 3] = size + starts[2];
        candidates = new int[size];
        x = new float[size];
        y = new float[size];
        z = new float[size];
        squares = new float[size];
        found = new int[size];
    }

    static int[][] of(Point[] points) {
        Grid grid = new Grid(points);
        int[][] lists = new int[points.length][];
        int gathered = -1;
        int count = 0;
        for (int i : grid.sorted) {
            if (grid.hashes[i] != gathered) {
                gathered = grid.hashes[i];
                count = grid.gather(gathered);
            }
            lists[i] = grid.near(points[i], count);
        }
        return lists;
    }

    private static int cube(float coordinate) {
        return (int) Math.floor(coordinate / REACH);
    }

    /** Makes the points of the 27 cubes around one the candidates, and returns their number. */
    private int gather(int hash) {
        int count = 0;
        for (int row = 0; row < 9; row++) {
            int first = (hash - 1 + ROW * (row % 3 - 1) + LAYER * (row / 3 - 1)) & mask;
            for (int k = starts[first]; k < starts[first + 3]; k++, count++) {
                int j = sorted[k < sorted.length ? k : k - sorted.length];
                candidates[count] = j;
                x[count] = points[j].x();
                y[count] = points[j].y();
                z[count] = points[j].z();
            }
        }
        return count;
    }

    /** The JIT gives the first loop vector instructions, and the second has no branch to mispredict. */
    private int[] near(Point point, int count) {
        for (int k = 0; k < count; k++) {
            float dx = x[k] - point.x();
            float dy = y[k] - point.y();
            float dz = z[k] - point.z();
            squares[k] = dx * dx + dy * dy + dz * dz - REACH * REACH;
        }
        int kept = 0;
        for (int k = 0; k < count; k++) {
            found[kept] = candidates[k];
            kept += Float.floatToRawIntBits(squares[k]) >>> 31;
        }
        if (kept > MOST) {
            throw new InputException("its residues lie on top of each other; coordinates must be in ångströms");
        }
        return Arrays.copyOf(found, kept);
    }
}
