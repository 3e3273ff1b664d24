package org.pcipg.tensor.ops;

import java.util.Arrays;

/** Kernels for any JVM. They also finish the runs that {@link VectorKernels} cannot fill a vector with. */
class PlainKernels implements Kernels {
    /** Below e to this power we return 0: smaller results breed subnormal floats, which some processors crawl on. */
    static final float LOWEST_EXPONENT = -60;

    @Override
    public int tileColumns() {
        return 4;
    }

    @Override
    public void tile(int depth, float[] a, float[] b, float[] c, int ci, int rowStride) {
        for (int row = 0; row < TILE_ROWS; row++, ci += rowStride) {
            float c0 = 0;
            float c1 = 0;
            float c2 = 0;
            float c3 = 0;
            for (int p = 0; p < 4 * depth; p += 4) {
                float x = a[p + row];
                c0 += x * b[p];
                c1 += x * b[p + 1];
                c2 += x * b[p + 2];
                c3 += x * b[p + 3];
            }
            c[ci] += c0;
            c[ci + 1] += c1;
            c[ci + 2] += c2;
            c[ci + 3] += c3;
        }
    }

    @Override
    public void deal(float[] x, int xi, float[][] panels, int count, int at, int n) {
        for (int k = 0; k < count; k++, xi += 4) {
            float[] panel = panels[k];
            panel[at] = x[xi];
            panel[at + 1] = x[xi + 1];
            panel[at + 2] = x[xi + 2];
            panel[at + 3] = x[xi + 3];
        }
    }

    @Override
    public void scale(float factor, float[] x, int xi, int n) {
        for (int i = xi; i < xi + n; i++) {
            x[i] *= factor;
        }
    }

    @Override
    public float dot(float[] x, int xi, float[] y, int yi, int n) {
        float sum = 0;
        for (int i = 0; i < n; i++) {
            sum += x[xi + i] * y[yi + i];
        }
        return sum;
    }

    @Override
    public void add(float factor, float[] x, int xi, float[] y, int yi, int n) {
        for (int i = 0; i < n; i++) {
            y[yi + i] += factor * x[xi + i];
        }
    }

    @Override
    public void addProduct(float factor, float[] w, int wi, float[] x, int xi, float[] y, int yi, int n) {
        for (int i = 0; i < n; i++) {
            y[yi + i] += factor * w[wi + i] * x[xi + i];
        }
    }

    @Override
    public void affine(float factor, float[] x, int xi, Affine map, float[] y, int yi, int n) {
        affineFrom(0, factor, x, xi, map, y, yi, n);
    }

    static void affineFrom(int i, float factor, float[] x, int xi, Affine map, float[] y, int yi, int n) {
        for (; i < n; i++) {
            y[yi + i] = factor * ((x[xi + i] - map.centre()[i]) * map.scale()[i] + map.shift()[i]);
        }
    }

    @Override
    public void moments(float[] x, int xi, float[] centre, float[] sums, float[] squares, int n) {
        momentsFrom(0, x, xi, centre, sums, squares, n);
    }

    static void momentsFrom(int i, float[] x, int xi, float[] centre, float[] sums, float[] squares, int n) {
        for (; i < n; i++) {
            float deviation = x[xi + i] - centre[i];
            sums[i] += deviation;
            squares[i] += deviation * deviation;
        }
    }

    @Override
    public void blend(int count, float[] weights, int[] starts, float[] x, float[] y, int yi, int n) {
        Arrays.fill(y, yi, yi + n, 0);
        for (int k = 0; k < count; k++) {
            add(weights[k], x, starts[k], y, yi, n);
        }
    }

    @Override
    public void mix(Mixing mixing, float[] x, float[] y, int yi, int stride, int n) {
        int[] starts = mixing.starts();
        for (int row = 0; row + 1 < starts.length; row++, yi += stride) {
            Arrays.fill(y, yi, yi + n, 0);
            for (int term = starts[row]; term < starts[row + 1]; term++) {
                add(mixing.weights()[term], x, mixing.sources()[term] * n, y, yi, n);
            }
        }
    }

    @Override
    public void gate(float[] gate, int gi, float[] x, int xi, float[] y, int yi, int n) {
        for (int i = 0; i < n; i++) {
            y[yi + i] = gate[gi + i] <= 0 ? 0 : x[xi + i];
        }
    }

    @Override
    public float max(float[] x, int xi, int n) {
        float max = Float.NEGATIVE_INFINITY;
        for (int i = 0; i < n; i++) {
            max = Math.max(max, x[xi + i]);
        }
        return max;
    }

    @Override
    public float exp(float peak, float[] x, int xi, int n) {
        float sum = 0;
        for (int i = xi; i < xi + n; i++) {
            x[i] = x[i] - peak < LOWEST_EXPONENT ? 0 : (float) Math.exp(x[i] - peak);
            sum += x[i];
        }
        return sum;
    }

    @Override
    public void dots(float[] x, int xi, int count, int[] starts, float[] rows, float[] y, int yi, int n) {
        for (int k = 0; k < count; k++) {
            y[yi + k] = dot(x, xi, rows, starts[k], n);
        }
    }
}
