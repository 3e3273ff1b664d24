package org.pcipg.tensor.ops;

import java.util.List;
import java.util.stream.IntStream;
import org.pcipg.parallel.Workers;
import org.pcipg.statistics.Podium;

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
                    .mapToObj(row -> largest(products, (row - from) * size, size, row, count))
                    .toList();
        });
        return slabs.stream().flatMap(List::stream).toList();
    }

    private static int[] largest(float[] values, int start, int size, int skipped, int count) {
        Podium best = new Podium(count);
        float bar = Float.NEGATIVE_INFINITY;
        for (int place = 0; place < size; place++) {
            if (values[start + place] > bar && place != skipped) {
                best.offer(place, values[start + place]);
                bar = (float) best.bar();
            }
        }
        return best.entries();
    }
}
