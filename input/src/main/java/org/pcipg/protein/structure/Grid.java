package org.pcipg.protein.structure;

import java.util.Arrays;
import org.pcipg.io.InputException;

/** Finds the points that lie near each other, in linear time. A whole cube of the grid is measured against one list of candidates. */
public final class Grid {
    static final String CROWDED = "its residues lie on top of each other; coordinates must be in ångströms";

    /** In the core of a protein, about 45 lie within 11 Å. */
    private static final int MOST = 400;

    // A cube's hash is linear in its place. These steps keep the 27 cubes around one apart in a table of 1,024 or more.
    private static final int ROW = 7_187;
    private static final int LAYER = 103_785;

    private final float[] xyz;
    private final float reach;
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

    private Grid(float[] xyz, float reach) {
        int size = xyz.length / 3;
        this.xyz = xyz;
        this.reach = reach;
        mask = Math.max(1024, Integer.highestOneBit(size)) - 1;
        starts = new int[mask + 4];
        hashes = new int[size];
        for (int i = 0; i < size; i++) {
            hashes[i] = (cube(xyz[3 * i]) + ROW * cube(xyz[3 * i + 1]) + LAYER * cube(xyz[3 * i + 2])) & mask;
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

    /** Returns, for each point that is given as x, y and z, those within reach, itself among them. */
    public static int[][] of(float[] xyz, float reach) {
        Grid grid = new Grid(xyz, reach);
        int[][] lists = new int[grid.sorted.length][];
        int gathered = -1;
        int count = 0;
        for (int i : grid.sorted) {
            if (grid.hashes[i] != gathered) {
                gathered = grid.hashes[i];
                count = grid.gather(gathered);
            }
            lists[i] = grid.near(xyz[3 * i], xyz[3 * i + 1], xyz[3 * i + 2], count);
        }
        return lists;
    }

    private int cube(float coordinate) {
        return (int) Math.floor(coordinate / reach);
    }

    /** Makes the points of the 27 cubes around one the candidates, and returns their number. */
    private int gather(int hash) {
        int count = 0;
        for (int row = 0; row < 9; row++) {
            int first = (hash - 1 + ROW * (row % 3 - 1) + LAYER * (row / 3 - 1)) & mask;
            for (int k = starts[first]; k < starts[first + 3]; k++, count++) {
                int j = sorted[k < sorted.length ? k : k - sorted.length];
                candidates[count] = j;
                x[count] = xyz[3 * j];
                y[count] = xyz[3 * j + 1];
                z[count] = xyz[3 * j + 2];
            }
        }
        return count;
    }

    /** The JIT gives the first loop vector instructions, and the second has no branch to mispredict. */
    private int[] near(float atX, float atY, float atZ, int count) {
        for (int k = 0; k < count; k++) {
            float dx = x[k] - atX;
            float dy = y[k] - atY;
            float dz = z[k] - atZ;
            squares[k] = dx * dx + dy * dy + dz * dz - reach * reach;
        }
        int kept = 0;
        for (int k = 0; k < count; k++) {
            found[kept] = candidates[k];
            kept += Float.floatToRawIntBits(squares[k]) >>> 31;
        }
        if (kept > MOST) {
            throw new InputException(CROWDED);
        }
        return Arrays.copyOf(found, kept);
    }
}
