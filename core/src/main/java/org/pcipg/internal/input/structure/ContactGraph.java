package org.pcipg.internal.input.structure;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.pcipg.internal.base.graph.Graph;
import org.pcipg.io.InputException;
import org.pcipg.protein.Chain;

/** Joins the residues whose Cα atoms lie within 8 Å or, without a structure, that follow each other (§4.4). */
public final class ContactGraph {
    public static final double REACH = 8;

    /** Folded proteins have about five contacts per residue. Far more means that the coordinates are not real. */
    private static final int MAX_PER_RESIDUE = 50;

    private ContactGraph() {}

    public static Graph of(Chain chain) {
        int size = chain.length();
        if (!chain.hasStructure()) {
            return Graph.of(
                    size, IntStream.range(1, 2 * size - 1).map(i -> i / 2).toArray());
        }
        return of(chain.coordinates(), REACH);
    }

    /** Joins the points, each given as x, y and z, that lie within some ångströms. */
    public static Graph of(float[] xyz, double reach) {
        // Residues are hashed by their cube of the grid, so each looks at 27 cubes and the cost is linear.
        int size = xyz.length / 3;
        int mask = Integer.highestOneBit(size) * 8 - 1;
        int[] latest = new int[mask + 1];
        Arrays.fill(latest, -1);
        int[] previous = new int[size];
        int[] ends = new int[16 * size];
        int count = 0;
        for (int i = 0; i < size; i++) {
            int home = hash(cube(xyz[3 * i], reach), cube(xyz[3 * i + 1], reach), cube(xyz[3 * i + 2], reach));
            for (int step : AROUND) {
                for (int j = latest[(home + step) & mask]; j >= 0; j = previous[j]) {
                    if (count == ends.length) {
                        ends = grow(ends, size * Math.pow(reach / REACH, 3));
                    }
                    ends[count] = i;
                    ends[count + 1] = j;
                    count += touch(xyz, 3 * i, 3 * j, reach) ? 2 : 0;
                }
            }
            previous[i] = latest[home & mask];
            latest[home & mask] = i;
        }
        return Graph.of(size, Arrays.copyOf(ends, count));
    }

    private static final int[] AROUND = IntStream.range(0, 27)
            .map(i -> hash(i / 9 - 1, i / 3 % 3 - 1, i % 3 - 1))
            .toArray();

    private static int cube(float coordinate, double reach) {
        return (int) Math.floor(coordinate / reach);
    }

    /** Linear, so that a neighbouring cube's hash is a fixed step away. */
    private static int hash(int x, int y, int z) {
        return x * 7_919 + y * 104_537 + z;
    }

    private static boolean touch(float[] xyz, int a, int b, double reach) {
        double x = xyz[a] - xyz[b];
        double y = xyz[a + 1] - xyz[b + 1];
        double z = xyz[a + 2] - xyz[b + 2];
        return x * x + y * y + z * z <= reach * reach;
    }

    private static int[] grow(int[] ends, double scale) {
        if (ends.length > 2 * MAX_PER_RESIDUE * scale) {
            throw new InputException("its residues lie on top of each other; coordinates must be in ångströms");
        }
        return Arrays.copyOf(ends, 2 * ends.length);
    }
}
