package org.pcipg.tensor.ops;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pcipg.Samples;
import org.pcipg.parallel.Workers;

class GemmTest {
    @ParameterizedTest
    @CsvSource({"1,1,1", "5,3,17", "131,257,35", "40,1300,33", "7,300,1100", "1100,20,64"})
    void agreesWithTheDefinitionOnAnyNumberOfThreads(int m, int k, int n) {
        Random random = new Random(m);
        for (int flips = 0; flips < 4; flips++) {
            Matrix a = matrix(m, k, flips % 2 == 1, random);
            Matrix b = matrix(k, n, flips / 2 == 1, random);
            Matrix start = flips % 3 == 0 ? null : matrix(1, n, false, random);
            float[] before = Samples.normal(m * n, random);
            float[] c = product(1, a, b, start, before);
            assertThat(product(3, a, b, start, before)).isEqualTo(c);
            double worst = 0;
            for (int i = 0; i < m * n; i++) {
                double sum = start == null ? before[i] : start.data()[i % n];
                for (int p = 0; p < k; p++) {
                    sum += a.data()[a.index(i / n, p)] * b.data()[b.index(p, i % n)];
                }
                worst = Math.max(worst, Math.abs(sum - c[i]));
            }
            assertThat(worst).isLessThan(2e-4);
        }
    }

    private static float[] product(int threads, Matrix a, Matrix b, Matrix start, float[] before) {
        try (Workers workers = new Workers(threads)) {
            float[] c = before.clone();
            Gemm.multiply(workers, a, b, start, Matrix.of(c, a.rows(), b.columns()));
            return c;
        }
    }

    private static Matrix matrix(int rows, int columns, boolean flipped, Random random) {
        float[] values = Samples.normal(rows * columns, random);
        return flipped ? Matrix.of(values, columns, rows).transposed() : Matrix.of(values, rows, columns);
    }
}
