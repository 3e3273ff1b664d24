package org.pcipg.tensor.ops;

/** The kernels, for code that works on plain arrays. */
public final class Vectors {
    private Vectors() {}

    /** The cosine of two runs of one array, or 0 if either is all zeros. */
    public static double cosine(float[] x, int first, int second, int n) {
        Kernels kernels = Kernels.BEST;
        double squares = (double) kernels.dot(x, first, x, first, n) * kernels.dot(x, second, x, second, n);
        return squares == 0 ? 0 : kernels.dot(x, first, x, second, n) / Math.sqrt(squares);
    }

    /** Returns the rows scaled to length 1. A row of zeros stays one. */
    public static float[] unitRows(float[] x, int width) {
        float[] unit = x.clone();
        for (int i = 0; i < x.length; i += width) {
            Kernels.BEST.scale((float) (1 / Math.sqrt(Kernels.BEST.dot(x, i, x, i, width) + 1e-30)), unit, i, width);
        }
        return unit;
    }

    /** The dot product of two runs of one array. */
    public static float dot(float[] x, int first, int second, int n) {
        return Kernels.BEST.dot(x, first, x, second, n);
    }

    /** Goes through {@code exp}, which the JIT has an intrinsic for. */
    static float tanh(float x) {
        return (float) (1 - 2 / (Math.exp(2.0 * x) + 1));
    }

    /** Returns the values at some of the places, counted from an offset. In a loop of their own, cache misses overlap. */
    static float[] gather(float[] values, int offset, int[] places, int from, int to) {
        float[] some = new float[to - from];
        for (int i = from; i < to; i++) {
            some[i - from] = values[offset + places[i]];
        }
        return some;
    }
}
