package org.pcipg.tensor;

/** The kernels, for code that works on plain arrays. */
public final class Vectors {
    private Vectors() {}

    /** The cosine of two runs of one array, or 0 if either is all zeros. */
    public static double cosine(float[] x, int first, int second, int n) {
        Kernels kernels = Kernels.BEST;
        double squares = (double) kernels.dot(x, first, x, first, n) * kernels.dot(x, second, x, second, n);
        return squares == 0 ? 0 : kernels.dot(x, first, x, second, n) / Math.sqrt(squares);
    }
}
