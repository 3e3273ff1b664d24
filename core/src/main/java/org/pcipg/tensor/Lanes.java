package org.pcipg.tensor;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorSpecies;

/** Shorthand for {@link VectorKernels}. It stands apart because these methods must be inlined, and those must not. */
final class Lanes {
    static final VectorSpecies<Float> SPECIES = FloatVector.SPECIES_PREFERRED;
    static final int LANES = SPECIES.length();

    private Lanes() {}

    static FloatVector load(float[] x, int i) {
        return FloatVector.fromArray(SPECIES, x, i);
    }

    static FloatVector splat(float value) {
        return FloatVector.broadcast(SPECIES, value);
    }

    static float total(FloatVector v) {
        float sum = (v.lane(0) + v.lane(1)) + (v.lane(2) + v.lane(3));
        if (LANES >= 8) {
            sum += (v.lane(4) + v.lane(5)) + (v.lane(6) + v.lane(7));
        }
        for (int lane = 8; lane < LANES; lane++) {
            sum += v.lane(lane);
        }
        return sum;
    }
}
