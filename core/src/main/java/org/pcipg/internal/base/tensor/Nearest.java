package org.pcipg.internal.base.tensor;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.pcipg.internal.base.parallel.Workers;

/** Finds each row's nearest rows by their dot product. The products are made a slab at a time, and none is kept. */
public final class Nearest {
    private static final int SLAB = 128;

    private Nearest() {}

    /** Returns, for each row, up to {@code count} others, the nearest first. A tie goes to the earlier row. */
    public static List<int[]> of(float[] rows, int width, int count, Workers workers) {
        int size = rows.length / width;
        Matrix all = Matrix.of(rows, size, width);
        Matrix zeros = Matrix.zeros(size);
        List<Integer> starts = IntStream.iterate(0, from -> from < size, from -> from + SLAB)
                .boxed()
                .toList();
        List<List<int[]>> slabs = workers.map(starts, () -> new float[SLAB * size], (from, products) -> {
            int to = Math.min(size, from + SLAB);
            Gemm.multiply(all.rows(from, to), all.transposed(), zeros, Matrix.of(products, to - from, size));
            return IntStream.range(from, to)
                    .mapToObj(row -> largest(products, (row - from) * size, size, row, Math.min(count, size - 1)))
                    .toList();
        });
        return slabs.stream().flatMap(List::stream).toList();
    }

    /** By insertion: after the first few, hardly any value passes the one comparison. */
    private static int[] largest(float[] values, int start, int size, int skipped, int count) {
        int[] places = new int[count];
        float[] best = new float[count];
        Arrays.fill(best, Float.NEGATIVE_INFINITY);
        float bar = count == 0 ? Float.POSITIVE_INFINITY : Float.NEGATIVE_INFINITY;
        for (int place = 0; place < size; place++) {
            float value = values[start + place];
            if (value > bar && place != skipped) {
                int i = count - 1;
                for (; i > 0 && best[i - 1] < value; i--) {
                    best[i] = best[i - 1];
                    places[i] = places[i - 1];
                }
                best[i] = value;
                places[i] = place;
                bar = best[count - 1];
            }
        }
        return places;
    }
}
