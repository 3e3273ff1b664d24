package org.pcipg.tensor.ops;

import java.util.Arrays;

/** Operations that move or average whole rows. */
final class Rows {
    private Rows() {}

    static Tensor lookUp(Tape tape, Tensor table, int[] rows) {
        int width = table.columns();
        Tensor out = tape.result(rows.length, width);
        tape.workers.ranges(rows.length, Tape.rowGrain(width), (from, to) -> {
            for (int i = from; i < to; i++) {
                System.arraycopy(table.values, rows[i] * width, out.values, i * width, width);
            }
        });
        return out;
    }

    static Tensor replace(Tape tape, Tensor table, int[] places, Tensor replacements) {
        int width = table.columns();
        Tensor out = tape.result(table.rows(), width, replacements);
        System.arraycopy(table.values, 0, out.values, 0, table.size());
        out.setRows(places, replacements);
        tape.record(out, dOut -> {
            float[] gradient = tape.gradient(replacements);
            for (int i = 0; i < places.length; i++) {
                Kernels.BEST.add(1, dOut, places[i] * width, gradient, i * width, width);
            }
        });
        return out;
    }

    static Tensor mean(Tape tape, GraphBatch batch) {
        Tensor x = batch.features();
        int width = x.columns();
        Tensor out = tape.result(batch.size(), width, x);
        tape.workers.run(batch.size(), g -> {
            Arrays.fill(out.values, g * width, (g + 1) * width, 0);
            for (int i = batch.start(g); i < batch.start(g + 1); i++) {
                Kernels.BEST.add(1f / batch.graph(g).size(), x.values, i * width, out.values, g * width, width);
            }
        });
        tape.record(out, dOut -> {
            float[] dx = tape.gradient(x);
            tape.workers.run(batch.size(), g -> {
                for (int i = batch.start(g); i < batch.start(g + 1); i++) {
                    Kernels.BEST.add(1f / batch.graph(g).size(), dOut, g * width, dx, i * width, width);
                }
            });
        });
        return out;
    }

    /** Returns the values at some of the places, counted from an offset. In a loop of their own, cache misses overlap. */
    static float[] gather(float[] values, int offset, int[] places, int from, int to) {
        float[] some = new float[to - from];
        for (int i = from; i < to; i++) {
            some[i - from] = values[offset + places[i]];
        }
        return some;
    }
}
