package org.pcipg.tensor.ops;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.FloatBuffer;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pcipg.Samples;

/** The vector kernels against the plain ones, on lengths that do and do not fill a vector. */
class KernelsTest {
    private interface Call {
        float run(Kernels kernels, float[] x, float[] y, float[] z);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 8, 13, 18, 64, 207, 4098})
    void vectorAndPlainAgree(int n) {
        Affine map = new Affine(
                Samples.normal(n, new Random(1)), Samples.normal(n, new Random(2)), Samples.normal(n, new Random(3)));
        agree(n, (k, x, y, z) -> k.dot(x, 1, y, 2, n) / n);
        agree(n, (k, x, y, z) -> k.max(x, 3, n));
        agree(n, (k, x, y, z) -> k.exp(k.max(x, 1, n), x, 1, n) / n);
        agree(n, (k, x, y, z) -> {
            k.add(0.5f, x, 1, y, 2, n);
            k.addProduct(-2, x, 3, y, 1, z, 2, n);
            k.scale(0.3f, x, 2, n);
            return 0;
        });
        agree(n, (k, x, y, z) -> {
            k.affine(0.7f, x, 3, map, y, 1, n);
            k.gate(x, 2, y, 1, z, 3, n);
            return 0;
        });
        agree(n, (k, x, y, z) -> {
            k.moments(x, 1, map.centre(), y, z, n);
            return 0;
        });
        agree(n, (k, x, y, z) -> {
            int count = Math.min(n, 6);
            k.dots(x, 1, count, new int[] {3, 0, 2, 1, 0, 3}, y, z, 1, n);
            k.scale(1f / n, z, 1, count);
            k.blend(3, new float[] {1, -2, 0.5f}, new int[] {3, 0, 2}, x, y, 1, n);
            return 0;
        });
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 8, 16, 24, 48})
    void vectorAndPlainMixAlike(int width) {
        Mixing mixing = new Mixing(new int[] {0, 2, 2, 3}, new int[] {1, 2, 0}, new float[] {0.5f, -1, 2});
        agree(6 * width, (k, x, y, z) -> {
            k.mix(mixing, x, y, 1, 2 * width, width);
            return 0;
        });
    }

    @Test
    void expIsAccurateOverItsRangeAndZeroBelowIt() {
        float[] x = new float[640];
        for (int i = 0; i < x.length; i++) {
            x[i] = -i / 10.7f;
        }
        float[] y = x.clone();
        y[5] = -Float.MAX_VALUE;
        Kernels.BEST.exp(0, y, 0, y.length);
        for (int i = 0; i < x.length; i++) {
            assertThat(y[i] / Math.exp(x[i])).isCloseTo(i == 5 ? 0 : 1, within(1e-6));
        }
    }

    private static void agree(int n, Call call) {
        assertThat(outcome(Kernels.BEST, n, call)).containsExactly(outcome(new Kernels(), n, call), within(2e-5f));
    }

    private static float[] outcome(Kernels kernels, int n, Call call) {
        Random random = new Random(n);
        float[] x = Samples.normal(n + 3, random);
        float[] y = Samples.normal(n + 3, random);
        float[] z = Samples.normal(n + 3, random);
        float result = call.run(kernels, x, y, z);
        return FloatBuffer.allocate(3 * n + 10).put(x).put(y).put(z).put(result).array();
    }
}
