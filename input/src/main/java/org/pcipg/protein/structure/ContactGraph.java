package org.pcipg.protein.structure;

import java.util.stream.IntStream;
import org.pcipg.graph.Graph;
import org.pcipg.graph.Ints;
import org.pcipg.io.InputException;
import org.pcipg.protein.Chain;

/** Joins the residues whose Cα atoms lie within 8 Å or, without a structure, that follow each other (§4.4). */
public final class ContactGraph {
    private static final float REACH = 8;

    /** Folded proteins have about five contacts per residue. Far more means that the coordinates are not real. */
    private static final int MAX_PER_RESIDUE = 64;

    private ContactGraph() {}

    public static Graph of(Chain chain) {
        IntStream links = IntStream.range(1, 2 * chain.length() - 1).map(i -> i / 2);
        return chain.hasStructure() ? of(chain.coordinates()) : Graph.of(chain.length(), links.toArray());
    }

    /** Joins the points, each given as x, y and z. */
    public static Graph of(float[] xyz) {
        // The grid measures in floats, so it looks a little further and the exact test comes after.
        int[][] near = Grid.of(xyz, REACH + 0.01f);
        Ints ends = new Ints();
        for (int i = 0; i < near.length; i++) {
            for (int j : near[i]) {
                if (j < i && touch(xyz, 3 * i, 3 * j)) {
                    ends.add(i).add(j);
                }
            }
        }
        if (ends.size() > 2L * MAX_PER_RESIDUE * near.length) {
            throw new InputException(Grid.CROWDED);
        }
        return Graph.of(near.length, ends.toArray());
    }

    private static boolean touch(float[] xyz, int a, int b) {
        double x = xyz[a] - xyz[b];
        double y = xyz[a + 1] - xyz[b + 1];
        double z = xyz[a + 2] - xyz[b + 2];
        return x * x + y * y + z * z <= REACH * REACH;
    }
}
