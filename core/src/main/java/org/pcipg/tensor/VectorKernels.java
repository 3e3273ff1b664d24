package org.pcipg.tensor;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.management.ManagementFactory;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/**
 * Kernels on the incubating vector API. They avoid {@code EXP} and {@code reduceLanes(ADD)}, whose results change once
 * the JIT has compiled them.
 */
final class VectorKernels extends PlainKernels {
    private static final VectorSpecies<Float> SPECIES = FloatVector.SPECIES_PREFERRED;
    private static final int LANES = SPECIES.length();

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

    private static FloatVector load(float[] x, int i) {
        return FloatVector.fromArray(SPECIES, x, i);
    }

    private static FloatVector splat(float value) {
        return FloatVector.broadcast(SPECIES, value);
    }

    private static float total(FloatVector v) {
        float sum = (v.lane(0) + v.lane(1)) + (v.lane(2) + v.lane(3));
        if (LANES >= 8) {
            sum += (v.lane(4) + v.lane(5)) + (v.lane(6) + v.lane(7));
        }
        for (int lane = 8; lane < LANES; lane++) {
            sum += v.lane(lane);
        }
        return sum;
    }

    @Override
    public int tileColumns() {
        return 2 * LANES;
    }

    /**
     * Eight accumulators keep two FMA units busy through a latency of four cycles. Each panel is a whole array, since an
     * offset into a shared one costs JDK 17 a third of the speed in address arithmetic.
     */
    @Override
    public void tile(int depth, float[] a, float[] b, float[] c, int ci, int rowStride) {
        FloatVector c00 = FloatVector.zero(SPECIES);
        FloatVector c01 = c00;
        FloatVector c10 = c00;
        FloatVector c11 = c00;
        FloatVector c20 = c00;
        FloatVector c21 = c00;
        FloatVector c30 = c00;
        FloatVector c31 = c00;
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
        c00.add(load(c, ci)).intoArray(c, ci);
        c01.add(load(c, ci + LANES)).intoArray(c, ci + LANES);
        ci += rowStride;
        c10.add(load(c, ci)).intoArray(c, ci);
        c11.add(load(c, ci + LANES)).intoArray(c, ci + LANES);
        ci += rowStride;
        c20.add(load(c, ci)).intoArray(c, ci);
        c21.add(load(c, ci + LANES)).intoArray(c, ci + LANES);
        ci += rowStride;
        c30.add(load(c, ci)).intoArray(c, ci);
        c31.add(load(c, ci + LANES)).intoArray(c, ci + LANES);
    }

    @Override
    public void deal(float[] x, int xi, float[][] panels, int count, int at, int n) {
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
    public void scale(float factor, float[] x, int xi, int n) {
        FloatVector f = splat(factor);
        int i = 0;
        for (; i <= n - LANES; i += LANES) {
            load(x, xi + i).mul(f).intoArray(x, xi + i);
        }
        super.scale(factor, x, xi + i, n - i);
    }

    @Override
    public float dot(float[] x, int xi, float[] y, int yi, int n) {
        FloatVector even = FloatVector.zero(SPECIES);
        FloatVector odd = even;
        int i = 0;
        for (; i <= n - 2 * LANES; i += 2 * LANES) {
            even = load(x, xi + i).fma(load(y, yi + i), even);
            odd = load(x, xi + i + LANES).fma(load(y, yi + i + LANES), odd);
        }
        return total(even.add(odd)) + super.dot(x, xi + i, y, yi + i, n - i);
    }

    @Override
    public void add(float factor, float[] x, int xi, float[] y, int yi, int n) {
        FloatVector f = splat(factor);
        int i = 0;
        for (; i <= n - LANES; i += LANES) {
            load(x, xi + i).fma(f, load(y, yi + i)).intoArray(y, yi + i);
        }
        super.add(factor, x, xi + i, y, yi + i, n - i);
    }

    @Override
    public void addProduct(float factor, float[] w, int wi, float[] x, int xi, float[] y, int yi, int n) {
        FloatVector f = splat(factor);
        int i = 0;
        for (; i <= n - LANES; i += LANES) {
            load(w, wi + i).mul(f).fma(load(x, xi + i), load(y, yi + i)).intoArray(y, yi + i);
        }
        super.addProduct(factor, w, wi + i, x, xi + i, y, yi + i, n - i);
    }

    @Override
    public void affine(float factor, float[] x, int xi, Affine map, float[] y, int yi, int n) {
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
    public void moments(float[] x, int xi, float[] centre, float[] sums, float[] squares, int n) {
        int i = 0;
        for (; i <= n - LANES; i += LANES) {
            FloatVector deviation = load(x, xi + i).sub(load(centre, i));
            deviation.add(load(sums, i)).intoArray(sums, i);
            deviation.fma(deviation, load(squares, i)).intoArray(squares, i);
        }
        momentsFrom(i, x, xi, centre, sums, squares, n);
    }

    @Override
    public void blend(int count, float[] weights, int[] starts, float[] x, float[] y, int yi, int n) {
        if (n < LANES) {
            super.blend(count, weights, starts, x, y, yi, n);
            return;
        }
        int i = 0;
        for (; i <= n - 4 * LANES; i += 4 * LANES) {
            blendFour(count, weights, starts, x, i, y, yi + i);
        }
        for (; i < n; i += LANES) {
            int at = Math.min(i, n - LANES); // the last vector overlaps the one before it
            blendOne(count, weights, starts, x, at, y, yi + at);
        }
    }

    private static void blendFour(int count, float[] weights, int[] starts, float[] x, int xi, float[] y, int yi) {
        FloatVector s0 = FloatVector.zero(SPECIES);
        FloatVector s1 = s0;
        FloatVector s2 = s0;
        FloatVector s3 = s0;
        for (int k = 0; k < count; k++) {
            FloatVector weight = splat(weights[k]);
            int at = starts[k] + xi;
            s0 = load(x, at).fma(weight, s0);
            s1 = load(x, at + LANES).fma(weight, s1);
            s2 = load(x, at + 2 * LANES).fma(weight, s2);
            s3 = load(x, at + 3 * LANES).fma(weight, s3);
        }
        s0.intoArray(y, yi);
        s1.intoArray(y, yi + LANES);
        s2.intoArray(y, yi + 2 * LANES);
        s3.intoArray(y, yi + 3 * LANES);
    }

    private static void blendOne(int count, float[] weights, int[] starts, float[] x, int xi, float[] y, int yi) {
        FloatVector sum = FloatVector.zero(SPECIES);
        for (int k = 0; k < count; k++) {
            sum = load(x, starts[k] + xi).fma(splat(weights[k]), sum);
        }
        sum.intoArray(y, yi);
    }

    @Override
    public void gate(float[] gate, int gi, float[] x, int xi, float[] y, int yi, int n) {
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
    public float max(float[] x, int xi, int n) {
        FloatVector max = splat(Float.NEGATIVE_INFINITY);
        int i = 0;
        for (; i <= n - LANES; i += LANES) {
            max = max.max(load(x, xi + i));
        }
        return Math.max(max.reduceLanes(VectorOperators.MAX), super.max(x, xi + i, n - i));
    }

    /** Splits {@code e^t} into {@code 2^k e^r} with {@code |r| <= ln(2)/2}, where six Taylor terms fill a float. */
    @Override
    public float exp(float peak, float[] x, int xi, int n) {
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
