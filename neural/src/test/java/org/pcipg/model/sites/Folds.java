package org.pcipg.model.sites;

import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.pcipg.protein.Chain;

/** Made-up chains. */
final class Folds {
    private Folds() {}

    static Chain chain(String sequence, IntFunction<Point> alphas) {
        int size = sequence.length();
        float[] xyz = new float[3 * size];
        for (int i = 0; i < size; i++) {
            Point p = alphas.apply(i);
            System.arraycopy(new float[] {p.x(), p.y(), p.z()}, 0, xyz, 3 * i, 3);
        }
        return new Chain("A", sequence, IntStream.rangeClosed(1, size).toArray(), " ".repeat(size), xyz);
    }

    /** An α-helix along z through (x, 0), whose residues 0, 18, ... face the way of growing x, and 9, 27, ... away. */
    static Chain helix(String sequence, double x) {
        return chain(sequence, i -> {
            double angle = Math.toRadians(100 * i);
            return new Point((float) (x + 2.3 * Math.cos(angle)), (float) (2.3 * Math.sin(angle)), 1.5f * i);
        });
    }
}
