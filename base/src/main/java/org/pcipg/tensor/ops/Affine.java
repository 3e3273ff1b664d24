package org.pcipg.tensor.ops;

/** Maps each column by {@code (x - centre) * scale + shift}. Centring first keeps a nearly constant column accurate. */
record Affine(float[] centre, float[] scale, float[] shift) {
    /** Writes a mapped row, times a factor. */
    void apply(float factor, float[] x, int xi, float[] y, int yi) {
        Kernels.BEST.affine(factor, x, xi, this, y, yi, scale.length);
    }
}
