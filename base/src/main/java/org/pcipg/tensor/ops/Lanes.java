package org.pcipg.tensor.ops;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorShuffle;
import jdk.incubator.vector.VectorSpecies;

/** Shorthand for {@link VectorKernels}. It stands apart because these methods must be inlined, and those must not. */
final class Lanes {
    static final VectorSpecies<Float> SPECIES = FloatVector.SPECIES_PREFERRED;
    static final int LANES = SPECIES.length();

    private static final VectorShuffle<Float> NEXT_LANE = VectorShuffle.fromOp(SPECIES, lane -> lane ^ 1);
    private static final VectorShuffle<Float> NEXT_PAIR = VectorShuffle.fromOp(SPECIES, lane -> lane ^ 2);

    private Lanes() {}

    static FloatVector load(float[] x, int i) {
        return FloatVector.fromArray(SPECIES, x, i);
    }

    static FloatVector splat(float value) {
        return FloatVector.broadcast(SPECIES, value);
    }

    /** Adds the lanes in pairs, then those in pairs. {@code reduceLanes} promises no order. */
    static float total(FloatVector v) {
        FloatVector pairs = v.add(v.rearrange(NEXT_LANE));
        FloatVector fours = pairs.add(pairs.rearrange(NEXT_PAIR));
        float sum = fours.lane(0);
        for (int lane = 4; lane < LANES; lane += 4) {
            sum += fours.lane(lane);
        }
        return sum;
    }
}
