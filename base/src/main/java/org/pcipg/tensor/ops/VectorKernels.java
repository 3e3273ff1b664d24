package org.pcipg.tensor.ops;

import static org.pcipg.tensor.ops.Lanes.LANES;
import static org.pcipg.tensor.ops.Lanes.SPECIES;
import static org.pcipg.tensor.ops.Lanes.load;
import static org.pcipg.tensor.ops.Lanes.splat;
import static org.pcipg.tensor.ops.Lanes.total;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.management.ManagementFactory;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorOperators;

/**
 * Kernels on the incubating vector API. They avoid {@code EXP} and {@code reduceLanes(ADD)}, whose results change once
 * the JIT has compiled them.
 *
 * <p>The launchers tell HotSpot not to inline this class, which spares it compiling each kernel again in every caller.
 */
final class VectorKernels extends Kernels {

    /** Added to a small float, this rounds it to a whole number and leaves that number, plus 127, in the low bits. */
    private static final float ROUNDER = 0x1.8p23f + 127;

    /** Without hardware support {@code fma} runs through BigDecimal, thousands of times slower. */
    static boolean supported() {
        try {
            HotSpotDiagnosticMXBean jvm = ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
            return LANES >= 4
                    && jvm != null
                    && jvm.getVMOption("UseFMA").getValue().equals("true");
        } catch (IllegalArgumentException notHotSpot) {
            return false;
        }
    }

    @Override
    int tileColumns() {
        return 2 * LANES;
    }

    /**
     * Eight accumulators keep two FMA units busy through a latency of four cycles. Each panel is a whole array, since an
     * offset into a shared one costs JDK 17 a third of the speed in address arithmetic. The sums start from C, since with one
     * shared zero the register allocator at times fills the loop with moves.
     */
    @Override
    void tile(int depth, float[] a, float[] b, float[] c, int ci, int rowStride) {
        FloatVector c00 = load(c, ci);
        FloatVector c01 = load(c, ci + LANES);
        FloatVector c10 = load(c, ci + rowStride);
        FloatVector c11 = load(c, ci + rowStride + LANES);
        FloatVector c20 = load(c, ci + 2 * rowStride);
        FloatVector c21 = load(c, ci + 2 * rowStride + LANES);
        FloatVector c30 = load(c, ci + 3 * rowStride);
        FloatVector c31 = load(c, ci + 3 * rowStride + LANES);
        for (int p = 0; p < TILE_ROWS * depth; p += TILE_ROWS) {
            FloatVector b0 = load(b, p * (LANES / 2));
            FloatVector b1 = load(b, p * (LANES / 2) + LANES);
            FloatVector x = splat(a[p]);
            c00 = x.fma(b0, c00);
            c01 = x.fma(b1, c01);
            x = splat(a[p + 1]);
            c10 = x.fma(b0, c10);
            c11 = x.fma(b1, c11);
            x = splat(a[p + 2]);
            c20 = x.fma(b0, c20);
            c21 = x.fma(b1, c21);
            x = splat(a[p + 3]);
            c30 = x.fma(b0, c30);
            c31 = x.fma(b1, c31);
        }
        c00.intoArray(c, ci);
        c01.intoArray(c, ci + LANES);
        c10.intoArray(c, ci + rowStride);
        c11.intoArray(c, ci + rowStride + LANES);
        c20.intoArray(c, ci + 2 * rowStride);
        c21.intoArray(c, ci + 2 * rowStride + LANES);
        c30.intoArray(c, ci + 3 * rowStride);
        c31.intoArray(c, ci + 3 * rowStride + LANES);
    }

    @Override
    void deal(float[] x, int xi, float[][] panels, int count, int at, int n) {
        if (n == TILE_ROWS) {
            super.deal(x, xi, panels, count, at, n);
            return;
        }
        for (int k = 0; k < count; k++, xi += 2 * LANES) {
            load(x, xi).intoArray(panels[k], at);
            load(x, xi + LANES).intoArray(panels[k], at + LANES);
        }
    }

    @Override
    void scale(float factor, float[] x, int xi, int n) {
        FloatVector f = splat(factor);
        int i = 0;
        for (; i <= n - LANES; i += LANES) {
            load(x, xi + i).mul(f).intoArray(x, xi + i);
        }
        super.scale(factor, x, xi + i, n - i);
    }

    @Override
    float dot(float[] x, int xi, float[] y, int yi, int n) {
        FloatVector even = FloatVector.zero(SPECIES);
        FloatVector odd = even;
        int i = 0;
        for (; i <= n - 2 * LANES; i += 2 * LANES) {
            even = load(x, xi + i).fma(load(y, yi + i), even);
            odd = load(x, xi + i + LANES).fma(load(y, yi + i + LANES), odd);
        }
        return total(even.add(odd)) + super.dot(x, xi + i, y, yi + i, n - i);
    }

    /** The rows lie far apart in memory. Reading four at once has their cache misses overlap. */
    @Override
    void dots(float[] x, int xi, int count, int[] starts, float[] rows, float[] y, int yi, int n) {
        if (count < 4 || n % (2 * LANES) != 0) {
            super.dots(x, xi, count, starts, rows, y, yi, n);
            return;
        }
        for (int next = 0; next < count; next += 4) {
            int k = Math.min(next, count - 4); // the last four overlap those before them
            int a = starts[k];
            int b = starts[k + 1];
            int c = starts[k + 2];
            int d = starts[k + 3];
            FloatVector a0 = FloatVector.zero(SPECIES);
            FloatVector a1 = a0;
            FloatVector b0 = a0;
            FloatVector b1 = a0;
            FloatVector c0 = a0;
            FloatVector c1 = a0;
            FloatVector d0 = a0;
            FloatVector d1 = a0;
            for (int i = 0; i < n; i += 2 * LANES) {
                FloatVector even = load(x, xi + i);
                FloatVector odd = load(x, xi + i + LANES);
                a0 = even.fma(load(rows, a + i), a0);
                b0 = even.fma(load(rows, b + i), b0);
                c0 = even.fma(load(rows, c + i), c0);
                d0 = even.fma(load(rows, d + i), d0);
                a1 = odd.fma(load(rows, a + i + LANES), a1);
                b1 = odd.fma(load(rows, b + i + LANES), b1);
                c1 = odd.fma(load(rows, c + i + LANES), c1);
                d1 = odd.fma(load(rows, d + i + LANES), d1);
            }
            y[yi + k] = total(a0.add(a1));
            y[yi + k + 1] = total(b0.add(b1));
            y[yi + k + 2] = total(c0.add(c1));
            y[yi + k + 3] = total(d0.add(d1));
        }
    }

    @Override
    void add(float factor, float[] x, int xi, float[] y, int yi, int n) {
        FloatVector f = splat(factor);
        int i = 0;
        for (; i <= n - LANES; i += LANES) {
            load(x, xi + i).fma(f, load(y, yi + i)).intoArray(y, yi + i);
        }
        super.add(factor, x, xi + i, y, yi + i, n - i);
    }

    @Override
    void addProduct(float factor, float[] w, int wi, float[] x, int xi, float[] y, int yi, int n) {
        FloatVector f = splat(factor);
        int i = 0;
        for (; i <= n - LANES; i += LANES) {
            load(w, wi + i).mul(f).fma(load(x, xi + i), load(y, yi + i)).intoArray(y, yi + i);
        }
        super.addProduct(factor, w, wi + i, x, xi + i, y, yi + i, n - i);
    }

    @Override
    void affine(float factor, float[] x, int xi, Affine map, float[] y, int yi, int n) {
        float[] centre = map.centre();
        float[] scale = map.scale();
        float[] shift = map.shift();
        FloatVector f = splat(factor);
        int i = 0;
        for (; i <= n - LANES; i += LANES) {
            load(x, xi + i)
                    .sub(load(centre, i))
                    .fma(load(scale, i), load(shift, i))
                    .mul(f)
                    .intoArray(y, yi + i);
        }
        affineFrom(i, factor, x, xi, map, y, yi, n);
    }

    @Override
    void moments(float[] x, int xi, float[] centre, float[] sums, float[] squares, int n) {
        int i = 0;
        for (; i <= n - LANES; i += LANES) {
            FloatVector deviation = load(x, xi + i).sub(load(centre, i));
            deviation.add(load(sums, i)).intoArray(sums, i);
            deviation.fma(deviation, load(squares, i)).intoArray(squares, i);
        }
        momentsFrom(i, x, xi, centre, sums, squares, n);
    }

    @Override
    void blend(int count, float[] weights, int[] starts, float[] x, float[] y, int yi, int n) {
        if (n < LANES) {
            super.blend(count, weights, starts, x, y, yi, n);
            return;
        }
        int last = n - LANES; // vectors that would pass the end overlap the one before them instead
        for (int i = 0; i < n; i += 4 * LANES) {
            int i0 = Math.min(i, last);
            int i1 = Math.min(i + LANES, last);
            int i2 = Math.min(i + 2 * LANES, last);
            int i3 = Math.min(i + 3 * LANES, last);
            FloatVector s0 = FloatVector.zero(SPECIES);
            FloatVector s1 = s0;
            FloatVector s2 = s0;
            FloatVector s3 = s0;
            for (int k = 0; k < count; k++) {
                FloatVector weight = splat(weights[k]);
                s0 = load(x, starts[k] + i0).fma(weight, s0);
                s1 = load(x, starts[k] + i1).fma(weight, s1);
                s2 = load(x, starts[k] + i2).fma(weight, s2);
                s3 = load(x, starts[k] + i3).fma(weight, s3);
            }
            s0.intoArray(y, yi + i0);
            s1.intoArray(y, yi + i1);
            s2.intoArray(y, yi + i2);
            s3.intoArray(y, yi + i3);
        }
    }

    /** The rows are narrow and have few terms, so a call of {@link #blend} for each would cost more than its sums. */
    @Override
    void mix(Mixing mixing, float[] x, float[] y, int yi, int stride, int n) {
        if (n % LANES != 0) {
            super.mix(mixing, x, y, yi, stride, n);
            return;
        }
        int[] starts = mixing.starts();
        int[] sources = mixing.sources();
        float[] weights = mixing.weights();
        for (int i = 0; i < n; i += 2 * LANES) {
            int next = Math.min(i + LANES, n - LANES);
            for (int row = 0; row + 1 < starts.length; row++) {
                FloatVector s0 = FloatVector.zero(SPECIES);
                FloatVector s1 = s0;
                for (int term = starts[row]; term < starts[row + 1]; term++) {
                    FloatVector weight = splat(weights[term]);
                    s0 = load(x, sources[term] * n + i).fma(weight, s0);
                    s1 = load(x, sources[term] * n + next).fma(weight, s1);
                }
                s0.intoArray(y, yi + row * stride + i);
                s1.intoArray(y, yi + row * stride + next);
            }
        }
    }

    @Override
    void gate(float[] gate, int gi, float[] x, int xi, float[] y, int yi, int n) {
        FloatVector zero = FloatVector.zero(SPECIES);
        int i = 0;
        for (; i <= n - LANES; i += LANES) {
            load(x, xi + i)
                    .blend(zero, load(gate, gi + i).compare(VectorOperators.LE, zero))
                    .intoArray(y, yi + i);
        }
        super.gate(gate, gi + i, x, xi + i, y, yi + i, n - i);
    }

    @Override
    float max(float[] x, int xi, int n) {
        FloatVector max = splat(Float.NEGATIVE_INFINITY);
        int i = 0;
        for (; i <= n - LANES; i += LANES) {
            max = max.max(load(x, xi + i));
        }
        return Math.max(max.reduceLanes(VectorOperators.MAX), super.max(x, xi + i, n - i));
    }

    /** Splits {@code e^t} into {@code 2^k e^r} with {@code |r| <= ln(2)/2}, where six Taylor terms fill a float. */
    @Override
    float exp(float peak, float[] x, int xi, int n) {
        FloatVector sum = FloatVector.zero(SPECIES);
        int i = 0;
        for (; i <= n - LANES; i += LANES) {
            FloatVector t = load(x, xi + i).sub(splat(peak));
            FloatVector rounded = t.fma(splat(1.442695f), splat(ROUNDER));
            FloatVector r = rounded.sub(splat(ROUNDER)).fma(splat(-0.6931472f), t);
            FloatVector series = r.fma(splat(1f / 720), splat(1f / 120))
                    .fma(r, splat(1f / 24))
                    .fma(r, splat(1f / 6))
                    .fma(r, splat(0.5f))
                    .fma(r, splat(1))
                    .fma(r, splat(1));
            FloatVector power = rounded.reinterpretAsInts()
                    .lanewise(VectorOperators.LSHL, 23)
                    .reinterpretAsFloats();
            FloatVector result = series.mul(power).blend(FloatVector.zero(SPECIES), t.lt(splat(LOWEST_EXPONENT)));
            result.intoArray(x, xi + i);
            sum = sum.add(result);
        }
        return total(sum) + super.exp(peak, x, xi + i, n - i);
    }
}
