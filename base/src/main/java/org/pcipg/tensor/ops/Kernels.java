package org.pcipg.tensor.ops;

import java.util.Arrays;

/**
 * The loops that have a vector version, as any JVM can run them. These also finish the runs that {@link VectorKernels}
 * cannot fill a vector with. An array is followed by the index at which its run starts, and {@code n} is the length of
 * the runs. Arrays without an index hold one value per column and start at 0.
 */
class Kernels {
    /** Rows in the block of a product that {@link #tile} keeps in registers. */
    static final int TILE_ROWS = 4;

    /** Below e to this power we return 0: smaller results breed subnormal floats, which some processors crawl on. */
    static final float LOWEST_EXPONENT = -60;

    /** The fastest kernels that this JVM can run. */
    static final Kernels BEST = choose();

    private static Kernels choose() {
        String obstacle = "start Java with --add-modules=jdk.incubator.vector";
        if (hasVectorModule()) {
            if (VectorKernels.supported()) {
                return new VectorKernels();
            }
            obstacle = "this processor has no vector fused multiply-add";
        }
        System.getLogger("org.pcipg").log(System.Logger.Level.INFO, "Using the slower plain-Java kernels: " + obstacle);
        return new Kernels();
    }

    /**
     * With {@code --add-modules}, Java prints a warning that no option silences. The command's jar is therefore allowed the
     * call by which Java loads a module of its own after start-up, and makes it only when a kernel is first needed.
     */
    private static boolean hasVectorModule() {
        try {
            Class.forName("jdk.internal.module.Modules")
                    .getMethod("loadModule", String.class)
                    .invoke(null, "jdk.incubator.vector");
            return true;
        } catch (ReflectiveOperationException notAllowed) {
            return ModuleLayer.boot().findModule("jdk.incubator.vector").isPresent();
        }
    }

    /** Columns in the block of a product that {@link #tile} keeps in registers. */
    int tileColumns() {
        return 4;
    }

    /** Adds to a block of {@code c} the product of two panels, which hold a column of A or a row of B per step. */
    void tile(int depth, float[] a, float[] b, float[] c, int ci, int rowStride) {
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

    /** Copies consecutive runs of {@code x} into the first {@code count} panels, one each. {@code n} is a tile's side. */
    void deal(float[] x, int xi, float[][] panels, int count, int at, int n) {
        for (int k = 0; k < count; k++, xi += 4) {
            float[] panel = panels[k];
            panel[at] = x[xi];
            panel[at + 1] = x[xi + 1];
            panel[at + 2] = x[xi + 2];
            panel[at + 3] = x[xi + 3];
        }
    }

    /** {@code x *= factor}. */
    void scale(float factor, float[] x, int xi, int n) {
        for (int i = xi; i < xi + n; i++) {
            x[i] *= factor;
        }
    }

    float dot(float[] x, int xi, float[] y, int yi, int n) {
        float sum = 0;
        for (int i = 0; i < n; i++) {
            sum += x[xi + i] * y[yi + i];
        }
        return sum;
    }

    /** {@code y += factor * x}. */
    void add(float factor, float[] x, int xi, float[] y, int yi, int n) {
        for (int i = 0; i < n; i++) {
            y[yi + i] += factor * x[xi + i];
        }
    }

    /** {@code y += factor * w * x}. */
    void addProduct(float factor, float[] w, int wi, float[] x, int xi, float[] y, int yi, int n) {
        for (int i = 0; i < n; i++) {
            y[yi + i] += factor * w[wi + i] * x[xi + i];
        }
    }

    /** {@code y = factor * ((x - centre) * scale + shift)}. */
    void affine(float factor, float[] x, int xi, Affine map, float[] y, int yi, int n) {
        affineFrom(0, factor, x, xi, map, y, yi, n);
    }

    static void affineFrom(int i, float factor, float[] x, int xi, Affine map, float[] y, int yi, int n) {
        for (; i < n; i++) {
            y[yi + i] = factor * ((x[xi + i] - map.centre()[i]) * map.scale()[i] + map.shift()[i]);
        }
    }

    /** Adds {@code x - centre} to {@code sums}, and its square to {@code squares}. */
    void moments(float[] x, int xi, float[] centre, float[] sums, float[] squares, int n) {
        momentsFrom(0, x, xi, centre, sums, squares, n);
    }

    static void momentsFrom(int i, float[] x, int xi, float[] centre, float[] sums, float[] squares, int n) {
        for (; i < n; i++) {
            float deviation = x[xi + i] - centre[i];
            sums[i] += deviation;
            squares[i] += deviation * deviation;
        }
    }

    /** Sets {@code y} to the weighted sum of the {@code count} runs of {@code x} that begin at {@code starts}. */
    void blend(int count, float[] weights, int[] starts, float[] x, float[] y, int yi, int n) {
        Arrays.fill(y, yi, yi + n, 0);
        for (int k = 0; k < count; k++) {
            add(weights[k], x, starts[k], y, yi, n);
        }
    }

    /** Writes the rows that a mixing makes of those of {@code x} into {@code y}, a stride apart. */
    void mix(Mixing mixing, float[] x, float[] y, int yi, int stride, int n) {
        int[] starts = mixing.starts();
        for (int row = 0; row + 1 < starts.length; row++, yi += stride) {
            Arrays.fill(y, yi, yi + n, 0);
            for (int term = starts[row]; term < starts[row + 1]; term++) {
                add(mixing.weights()[term], x, mixing.sources()[term] * n, y, yi, n);
            }
        }
    }

    /** {@code y = x} where the gate is positive, and 0 where it is not. A gate that is NaN lets {@code x} through. */
    void gate(float[] gate, int gi, float[] x, int xi, float[] y, int yi, int n) {
        for (int i = 0; i < n; i++) {
            y[yi + i] = gate[gi + i] <= 0 ? 0 : x[xi + i];
        }
    }

    float max(float[] x, int xi, int n) {
        float max = Float.NEGATIVE_INFINITY;
        for (int i = 0; i < n; i++) {
            max = Math.max(max, x[xi + i]);
        }
        return max;
    }

    /** Sets {@code x = exp(x - peak)} and returns the sum. No value may exceed the peak. */
    float exp(float peak, float[] x, int xi, int n) {
        float sum = 0;
        for (int i = xi; i < xi + n; i++) {
            x[i] = x[i] - peak < LOWEST_EXPONENT ? 0 : (float) Math.exp(x[i] - peak);
            sum += x[i];
        }
        return sum;
    }

    /** Writes into {@code y} the dot products of one run of {@code x} with {@code count} runs of {@code rows}. */
    void dots(float[] x, int xi, int count, int[] starts, float[] rows, float[] y, int yi, int n) {
        for (int k = 0; k < count; k++) {
            y[yi + k] = dot(x, xi, rows, starts[k], n);
        }
    }
}
