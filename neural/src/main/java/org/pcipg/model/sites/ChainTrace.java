package org.pcipg.model.sites;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.pcipg.protein.Chain;

/** Some or all of a chain's residues, with their side chains placed from the Cα atoms alone. */
final class ChainTrace {
    final Residue[] kinds;
    final Point[] alphas;

    /** The way that each side chain points, and its centre. */
    final Point[] directions;

    final Point[] centres;

    /** For each residue, how many precede and follow it without a gap. */
    final int[] before;

    final int[] after;

    ChainTrace(Chain chain) {
        this(chain, IntStream.range(0, chain.length()).toArray());
    }

    /** Takes the residues at some ascending places, as if the others were unresolved. */
    ChainTrace(Chain chain, int[] places) {
        if (!chain.hasStructure()) {
            throw new IllegalArgumentException("the chain has no structure");
        }
        int size = places.length;
        float[] xyz = chain.coordinates();
        kinds = new Residue[size];
        alphas = new Point[size];
        before = new int[size];
        after = new int[size];
        for (int i = 0; i < size; i++) {
            kinds[i] = Residue.of(chain.sequence().charAt(places[i]));
            alphas[i] = Point.at(xyz, places[i]);
            boolean bonded = i > 0 && places[i - 1] + 1 == places[i] && chain.linksToNext(places[i - 1]);
            before[i] = bonded ? before[i - 1] + 1 : 0;
        }
        for (int i = size - 2; i >= 0; i--) {
            after[i] = before[i + 1] > 0 ? after[i + 1] + 1 : 0;
        }
        directions = new Point[size];
        Arrays.setAll(directions, this::direction);
        centres = new Point[size];
        Arrays.setAll(centres, i -> alphas[i].plus(kinds[i].reach, directions[i]));
    }

    int size() {
        return kinds.length;
    }

    /** The Cα so many steps along the chain, or the last one before a gap. */
    Point along(int i, int steps) {
        return alphas[i + Math.max(-before[i], Math.min(after[i], steps))];
    }

    /** A side chain points away from the two bonded α-carbons, and leans 24° out of their plane. */
    private Point direction(int i) {
        Point a = alphas[i].minus(along(i, -1));
        Point b = alphas[i].minus(along(i, 1));
        return a.plus(1, b).unit().times(0.91f).plus(0.41f, a.cross(b).unit());
    }
}
