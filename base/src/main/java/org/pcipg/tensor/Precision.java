package org.pcipg.tensor;

/** How activations are stored. Weights and sums have 32 bits in either case. */
public enum Precision {
    FP32,
    FP16;

    /** Returns the number that 16 bits stand for. */
    public static float widen(short bits) {
        int magnitude = (bits & 0x7fff) << 13;
        // The product moves the exponent's bias, for subnormal numbers too.
        float value = (bits & 0x7c00) == 0x7c00
                ? Float.intBitsToFloat(magnitude | 0x7f800000)
                : Float.intBitsToFloat(magnitude) * 0x1p112f;
        return bits < 0 ? -value : value;
    }
}
